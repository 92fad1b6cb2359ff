// The base of the panel's elements.

import { html, LitElement, nothing, type CSSResultGroup } from "lit";
import { property } from "lit/decorators.js";
import { fire } from "./hass";
import type { Home } from "./home";
import type { Live } from "./live";
import { alert, icon } from "./parts/bits";
import { shared } from "./styles";

interface Button {
  label: string;
  /** A string that it resolves to is shown as a toast. */
  run: () => unknown;
  /** Tells it from the element's other buttons while it works. */
  key?: string;
  icon?: string;
  look?: "plain" | "tonal" | "filled" | "danger" | "icon";
  disabled?: boolean;
  /** Takes a double click as two. */
  repeats?: boolean;
}

export class HomeElement extends LitElement {
  static override styles: CSSResultGroup = shared;

  @property({ attribute: false }) home!: Home;
  private readonly working = new Set<string>();

  protected toast(message: string, long = false): void {
    // This element may be gone by now, as when its notice has been approved.
    const root = document.querySelector("home-assistant") ?? this;
    fire(root, "hass-notification", { message, ...(long && { duration: 10_000 }) });
  }

  /** Does something once at a time, and shows why if it fails. */
  protected async attempt(key: string, run: () => unknown): Promise<void> {
    if (this.working.has(key)) return;
    this.working.add(key);
    this.requestUpdate();
    try {
      const message = await run();
      if (typeof message === "string") this.toast(message);
    } catch (error) {
      this.toast(this.home.explain(error), true);
    } finally {
      this.working.delete(key);
      this.requestUpdate();
    }
  }

  protected button({ label, run, key = label, look = "plain", ...more }: Button) {
    // By its second click, the next row's button may have moved under the pointer.
    const click = ({ detail }: MouseEvent) =>
      (detail < 2 || more.repeats) && this.attempt(key, run);
    // Busy is not disabled, which would drop the keyboard's focus.
    return html`<button
      type="button"
      class="button ${look}"
      title=${look === "icon" ? label : nothing}
      aria-label=${look === "icon" ? label : nothing}
      aria-busy=${this.working.has(key)}
      ?disabled=${more.disabled}
      @click=${click}
    >
      ${more.icon ? icon(more.icon) : nothing}${look === "icon" ? nothing : label}
    </button>`;
  }

  /** Shows a view, dimmed under the reason while it cannot be read. */
  protected showing<T>(live: Live<T>, render: (data: T) => unknown) {
    return html`
      ${live.error ? alert("warning", this.home.explain(live.error)) : nothing}
      <div class=${live.error ? "stale" : ""} aria-busy=${!live.current}>
        ${live.data ? render(live.data) : nothing}
      </div>
    `;
  }
}
