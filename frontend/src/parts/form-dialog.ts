// The base of the dialogs that hold one of Home Assistant's forms.

import { mdiClose } from "@mdi/js";
import { css, html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { HomeElement } from "../element";
import type { Failure, Json } from "../hass";
import { SETTINGS } from "../home";
import { shared } from "../styles";
import { alert } from "./bits";
import { loadNative, unanswered, type Field } from "./native";

/** The second half of a double tap must not answer the next form. */
const DOUBLE_TAP_MILLISECONDS = 600;
const FOCUS_MILLISECONDS = 3000;

interface Frame {
  title: string;
  body: unknown;
  submit: string;
  /** Another button, at the start of the footer. */
  aside?: unknown;
}

interface Form {
  fields: Field[];
  label(name: string, section?: string): string;
  helper(name: string, section?: string): unknown;
  option(key: string): string;
  errors?: Record<string, string>;
}

export abstract class FormDialog extends HomeElement {
  @state() protected answers: Json = {};
  @state() private missing: string[] = [];
  @state() private failure = "";
  @state() private busy = false;
  @state() private loaded?: boolean;
  @query("dialog") private dialog!: HTMLDialogElement;
  /** Stands for this opening, so that a slow answer reaches no later one. */
  private opening?: object;
  private fields: Field[] = [];

  protected abstract frame(): Frame;
  protected abstract submit(isOpen: () => boolean): Promise<void>;
  protected abstract closed(): void;

  protected async show(start?: (isOpen: () => boolean) => Promise<void>) {
    this.opening = {};
    this.dialog.showModal();
    // An entry of its own, so that the browser's Back closes it and nothing else.
    history.pushState({ companionDialog: true }, "");
    window.addEventListener("popstate", this.leave);
    window.addEventListener("location-changed", this.leave);
    await this.work(async (isOpen) => {
      this.loaded = await loadNative();
      if (this.loaded && isOpen()) await start?.(isOpen);
    });
  }

  protected close(): void {
    if (!this.opening) return;
    window.removeEventListener("popstate", this.leave);
    window.removeEventListener("location-changed", this.leave);
    this.opening = undefined;
    this.dialog.close();
    this.closed();
    if (history.state?.companionDialog) history.back();
  }

  private leave = (): void => {
    if (!history.state?.companionDialog) this.close();
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  /** Runs a request, and shows why if it fails. */
  protected async work(run: (isOpen: () => boolean) => Promise<void>, least = 0) {
    const { opening } = this;
    const isOpen = () => opening === this.opening;
    const pause = new Promise((resolve) => setTimeout(resolve, least));
    [this.failure, this.missing, this.busy] = ["", [], true];
    try {
      await run(isOpen);
    } catch (error) {
      if (!isOpen()) return;
      const invalid = (error as Failure).body?.errors;
      this.failure = invalid
        ? Object.entries(invalid).flat().join(": ")
        : this.home.explain(error);
    }
    if (!isOpen()) return;
    void this.reveal();
    await pause;
    if (isOpen()) this.busy = false;
  }

  /** Brings an error into sight, or else the top of the form. */
  private async reveal(): Promise<void> {
    await this.updateComplete;
    await new Promise(requestAnimationFrame);
    const form = this.dialog.querySelector<HTMLElement>("ha-form");
    const error =
      this.dialog.querySelector("[role=alert]") ??
      form?.shadowRoot?.querySelector("ha-alert");
    if (error) return error.scrollIntoView({ block: "center" });
    const body = this.dialog.querySelector(".body")!;
    const bottom = () => body.getBoundingClientRect().bottom + 1;
    body.scrollTo(0, 0);
    // On a phone, the keyboard would cover the form before it is read.
    if (matchMedia("(pointer: coarse)").matches) return;
    // The fields load one by one, and take the focus only once they are drawn.
    const deadline = Date.now() + FOCUS_MILLISECONDS;
    while (form?.isConnected && Date.now() < deadline) {
      if (form.matches(":focus-within")) return;
      const first = form.shadowRoot?.querySelector<HTMLElement>("ha-selector");
      // Reaching a field below the fold would scroll past the text above it.
      if (first && first.getBoundingClientRect().bottom > bottom()) return;
      first?.focus({ preventScroll: true });
      await new Promise(requestAnimationFrame);
    }
  }

  private send(): void {
    if (this.busy) return;
    if (!this.loaded) return this.close();
    this.missing = unanswered(this.fields, this.answers);
    if (this.missing.length) void this.reveal();
    else void this.work((isOpen) => this.submit(isOpen), DOUBLE_TAP_MILLISECONDS);
  }

  // Enter also ends a conversion in a Japanese input method, and picks from a list.
  private keydown(event: KeyboardEvent): void {
    const path = event.composedPath() as Element[];
    const typed = path[0]?.localName === "input";
    const plain = path.some((each) => each.localName === "ha-selector-text");
    const converting = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && typed && plain && !converting) this.send();
  }

  protected form({ fields, label, helper, option, errors }: Form) {
    type Place = { path?: string[] } | undefined;
    const required = this.missing.map((name) => [name, this.home.t("form.required")]);
    this.fields = fields;
    return html`<ha-form
      .hass=${this.home.hass}
      .schema=${fields}
      .data=${this.answers}
      .error=${{ ...errors, ...Object.fromEntries(required) }}
      .computeLabel=${({ name, schema }: Field, _data: Json, place: Place) =>
        schema ? label("", name) : label(name, place?.path?.[0])}
      .computeHelper=${({ name, schema }: Field, place: Place) =>
        schema ? helper("", name) : helper(name, place?.path?.[0])}
      .localizeValue=${option}
      @value-changed=${(event: CustomEvent<{ value: Json }>) =>
        (this.answers = event.detail.value)}
      @keydown=${this.keydown}
    ></ha-form>`;
  }

  protected override render() {
    const { t } = this.home;
    this.fields = [];
    const frame = this.opening && this.frame();
    const handOver = html`<a href=${SETTINGS}>${t("form.elsewhere")}</a>`;
    return html`<dialog
      aria-labelledby="title"
      @close=${() => this.dialog.open || this.close()}
    >
      <header>
        ${this.button({ label: t("close"), look: "icon", icon: mdiClose, run: () => this.close() })}
        <h2 id="title">${frame?.title}</h2>
      </header>
      <div class="body stack">
        ${this.failure ? alert("error", this.failure) : nothing}
        ${this.loaded ? frame?.body : nothing}
        ${this.loaded === false ? alert("warning", handOver) : nothing}
      </div>
      <footer>
        <span ?inert=${this.busy}>${frame?.aside}</span>
        <button
          type="submit"
          class="button filled"
          aria-busy=${this.busy}
          aria-disabled=${this.busy}
          @click=${({ detail }: MouseEvent) => detail < 2 && this.send()}
        >
          ${frame?.submit}
        </button>
      </footer>
    </dialog>`;
  }

  static override styles = [
    shared,
    css`
      dialog {
        flex-direction: column;
        width: 580px;
        max-width: 100%;
        max-height: calc(100dvh - 64px);
        padding: 0;
        border: 0;
        border-radius: var(--ha-dialog-border-radius, var(--ha-border-radius-3xl));
        background: var(--ha-dialog-surface-background, var(--card-background-color));
        color: inherit;
      }
      dialog[open] {
        display: flex;
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 35%);
      }
      header,
      footer {
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: var(--ha-space-3);
      }
      footer {
        justify-content: space-between;
      }
      h2 {
        font-size: var(--ha-font-size-xl);
        line-height: 1.3;
      }
      .body {
        padding: var(--ha-space-1) var(--ha-space-6);
        overflow-y: auto;
        overflow-wrap: anywhere;
      }
      @media (max-width: 600px) {
        dialog {
          margin-bottom: 0;
          padding-bottom: var(--safe-area-inset-bottom);
          border-end-start-radius: 0;
          border-end-end-radius: 0;
        }
        .body {
          padding-inline: var(--ha-space-4);
        }
      }
    `,
  ];
}
