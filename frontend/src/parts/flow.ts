// A dialog that fills in one of Companion's subentry flows, through the config API.
// Home Assistant's own dialog cannot be opened from a custom panel.

import { mdiClose, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { HomeElement } from "../element";
import { fire, type Failure, type Json } from "../hass";
import { SETTINGS, type Home } from "../home";
import { shared } from "../styles";
import { alert, icon } from "./bits";
import { drawFields, hasHidden, readAnswers, type Field } from "./fields";
import { markdown } from "./markdown";

const FLOWS = "config/config_entries/subentries/flow";

export interface FlowRequest {
  type: string;
  /** The id of the one to change. */
  subentry?: string;
}

interface Step {
  type: "form" | "create_entry" | "abort";
  flow_id: string;
  step_id?: string;
  data_schema?: Field[];
  errors?: Record<string, string> | null;
  last_step?: boolean | null;
  reason?: string;
  description?: string | null;
  description_placeholders?: Record<string, string> | null;
}

export const openFlow = (from: EventTarget, request: FlowRequest) =>
  fire(from, "add-subentry", request);

/** A button for each type of subentry. */
export const addButtons = (home: Home, types: string[]) =>
  html`<div class="line" style="gap: var(--ha-space-2)">
    ${types.map(
      (type) =>
        html`<button
          class="button tonal"
          @click=${(event: Event) => openFlow(event.target!, { type })}
        >
          ${icon(mdiPlus)}${home.translated(`config_subentries.${type}.entry_type`)}
        </button>`,
    )}
  </div>`;

@customElement("companion-flow")
export class FlowDialog extends HomeElement {
  @state() private request?: FlowRequest;
  @state() private step?: Step;
  @state() private failure = "";
  @state() private busy = false;
  @query("dialog") private dialog!: HTMLDialogElement;

  async open(request: FlowRequest): Promise<void> {
    this.request = request;
    this.step = undefined;
    this.dialog.showModal();
    const handler = [this.home.entryId, request.type];
    await this.advance(FLOWS, () => ({ handler, subentry_id: request.subentry }));
  }

  private async advance(path: string, body: () => Json | Promise<Json>): Promise<void> {
    const { request, home } = this;
    this.failure = "";
    this.busy = true;
    try {
      const step = await home.hass.callApi<Step>("POST", path, await body());
      if (request !== this.request) return this.abandon(step);
      this.step = step;
      if (step.type !== "form" && !this.ending(step)) this.dialog.close();
    } catch (error) {
      const invalid = (error as Failure).body?.errors;
      this.failure = invalid
        ? Object.entries(invalid).flat().join(": ")
        : home.explain(error);
    } finally {
      this.busy = false;
    }
    await this.updateComplete;
    this.dialog.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
    if (this.step?.errors && Object.keys(this.step.errors).length) return;
    this.dialog.querySelector<HTMLElement>(".body [name], [type=submit]")?.focus();
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const { step } = this;
    if (this.busy) return;
    if (step?.type !== "form") return this.dialog.close();
    const form = new FormData(event.target as HTMLFormElement);
    void this.advance(`${FLOWS}/${step.flow_id}`, () =>
      readAnswers(this.home, step.data_schema ?? [], form),
    );
  }

  private closed(): void {
    if (this.step) this.abandon(this.step);
    this.request = this.step = undefined;
  }

  private abandon({ type, flow_id }: Step): void {
    if (type !== "form") return;
    this.home.hass.callApi("DELETE", `${FLOWS}/${flow_id}`).catch(() => undefined);
  }

  private word(path: string): string {
    const values = this.step?.description_placeholders ?? {};
    return this.home.translated(
      `config_subentries.${this.request?.type}.${path}`,
      values,
    );
  }

  /** What a finished flow has to say, such as a mailbox's token. */
  private ending({ type, reason, description }: Step): string {
    if (type === "create_entry")
      return this.word(`create_entry.${description ?? "default"}`);
    return this.word(`abort.${reason}`) || reason!;
  }

  protected override render() {
    const { step, request } = this;
    const { t } = this.home;
    const isForm = step?.type === "form";
    const title =
      (isForm && this.word(`step.${step.step_id}.title`)) ||
      this.word(`initiate_flow.${request?.subentry ? "reconfigure" : "user"}`);
    const label = !isForm ? "close" : step.last_step === false ? "next" : "submit";
    return html`<dialog aria-labelledby="title" @close=${this.closed}>
      <form @submit=${this.submit}>
        <header>
          ${this.button({ label: t("close"), look: "icon", icon: mdiClose, run: () => this.dialog.close() })}
          <h2 id="title">${title}</h2>
        </header>
        <div class="body stack">
          ${this.failure ? alert("error", this.failure) : nothing}
          ${step ? (isForm ? this.form(step) : html`<div class="prose">${markdown(this.ending(step))}</div>`) : nothing}
        </div>
        <footer>
          <button type="submit" class="button filled" aria-busy=${this.busy}>
            ${t(label)}
          </button>
        </footer>
      </form>
    </dialog>`;
  }

  private form({ flow_id, step_id, data_schema: fields = [], errors }: Step) {
    const word = (path: string) => this.word(`step.${step_id}.${path}`);
    const worded = Object.fromEntries(
      Object.entries(errors ?? {}).map(([field, key]) => [
        field,
        this.word(`error.${key}`) || key,
      ]),
    );
    const description = word("description");
    return html`
      ${description ? html`<div class="prose">${markdown(description)}</div>` : nothing}
      ${worded.base ? alert("error", markdown(worded.base)) : nothing}
      ${keyed(`${flow_id} ${step_id}`, drawFields(this.home, fields, word, worded))}
      ${
        hasHidden(fields)
          ? html`<a class="small" href=${SETTINGS}>${this.home.t("flow.more")}</a>`
          : nothing
      }
    `;
  }

  static override styles = [
    shared,
    css`
      dialog {
        width: 580px;
        max-width: 100%;
        max-height: none;
        padding: 0;
        border: 0;
        border-radius: var(--ha-dialog-border-radius, var(--ha-border-radius-3xl));
        background: var(--ha-dialog-surface-background, var(--card-background-color));
        color: inherit;
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 35%);
      }
      form {
        display: flex;
        flex-direction: column;
        max-height: calc(100dvh - 64px);
      }
      header {
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: var(--ha-space-3);
      }
      h2 {
        font-size: var(--ha-font-size-xl);
        line-height: 1.3;
      }
      .body {
        padding: var(--ha-space-1) var(--ha-space-6);
        overflow-y: auto;
      }
      footer {
        padding: var(--ha-space-4);
        text-align: end;
      }
      .prose > * + :not(.item),
      .prose > :not(.item) + * {
        margin-top: var(--ha-space-3);
      }
      .item {
        display: list-item;
        margin-left: 1.4em;
      }
      .hint p {
        padding: var(--ha-space-1) var(--ha-space-4) 0;
        font-size: var(--ha-font-size-s);
      }
      .wrong {
        color: var(--error-color);
      }
      details {
        border: 1px solid var(--divider-color);
        border-radius: var(--ha-border-radius-md);
      }
      summary {
        padding: var(--ha-space-3) var(--ha-space-4);
        font-weight: var(--ha-font-weight-medium);
      }
      details > div {
        padding: 0 var(--ha-space-4) var(--ha-space-4);
      }
      fieldset {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
        margin: 0;
        padding: 0;
        border: 0;
      }
      .check {
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        min-height: 36px;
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
