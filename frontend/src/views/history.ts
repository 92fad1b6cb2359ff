// History: search, pages, and a row for each notice that opens on its details.

import {
  mdiCheckAll,
  mdiChevronDown,
  mdiChevronLeft,
  mdiChevronRight,
  mdiHistory,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import { Live } from "../live";
import {
  chip,
  disc,
  dotted,
  empty,
  icon,
  KIND_ICONS,
  LEVEL_TONES,
  valueOf,
  type Kind,
  type Level,
} from "../parts/bits";
import { stateChip } from "../parts/delivery";
import "../parts/notice";
import { shared } from "../styles";

const TYPING_MILLISECONDS = 250;

interface Row {
  id: string;
  kind: Kind;
  level: Level;
  text: string;
  posted: string;
  acknowledged: boolean;
  deliveries: { recipient: string; state: string }[];
}

interface Page {
  notices: Row[];
  more: boolean;
}

@customElement("companion-history")
export class HistoryView extends HomeElement {
  @state() private search = "";
  @state() private kind = "";
  /** The last id of each page before this one. */
  @state() private trail: string[] = [];
  @state() private opened?: Row;
  private typing?: number;

  private readonly page = new Live<Page>(this, "history", () => ({
    search: this.search || undefined,
    kind: this.kind || undefined,
    before: this.trail.at(-1),
  }));

  protected override render() {
    const { home } = this;
    return html`<div class="stack">
      <div class="filters" role="search">
        <label class="field">
          <span>${home.t("history.search")}</span>
          <input type="search" maxlength="200" @input=${this.typed} />
        </label>
        <label class="field">
          <span>${home.t("history.kind")}</span>
          <select @change=${(event: Event) => this.filter(this.search, valueOf(event))}>
            <option value="">${home.t("history.all")}</option>
            ${Object.keys(KIND_ICONS).map(
              (kind) =>
                html`<option value=${kind}>${home.option("kind", kind)}</option>`,
            )}
          </select>
        </label>
      </div>
      <div>${this.showing(this.page, (page) => this.list(page))}</div>
    </div>`;
  }

  private typed(event: Event): void {
    const search = valueOf(event).trim();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.filter(search, this.kind), TYPING_MILLISECONDS);
  }

  private filter(search: string, kind: string): void {
    this.search = search;
    this.kind = kind;
    this.turn([]);
  }

  private turn(trail: string[]): void {
    if (trail.length !== this.trail.length) this.scrollIntoView({ block: "start" });
    this.trail = trail;
    this.opened = undefined;
  }

  private list({ notices, more }: Page) {
    const { t } = this.home;
    const { trail, opened } = this;
    if (!notices.length && !trail.length) {
      const title = t(this.search || this.kind ? "history.no_match" : "history.none");
      return html`<div class="card">${empty(disc(mdiHistory, "neutral"), title)}</div>`;
    }
    // New notices must not push away the one that is being read.
    const pushedOff = opened && notices.every((row) => row.id !== opened.id);
    const older = () => this.page.current && this.turn([...trail, notices.at(-1)!.id]);
    return html`<section class="card">
      <ol>
        ${repeat(
          pushedOff ? [...notices, opened] : notices,
          (row) => row.id,
          (row) => this.row(row),
        )}
      </ol>
      <footer>
        <span class="secondary grow"
          >${t("history.page", { page: trail.length + 1 })}</span
        >
        ${this.button({
          label: t("history.newer"),
          look: "icon",
          icon: mdiChevronLeft,
          disabled: !trail.length,
          repeats: true,
          run: () => this.turn(trail.slice(0, -1)),
        })}
        ${this.button({
          label: t("history.older"),
          look: "icon",
          icon: mdiChevronRight,
          disabled: !more,
          repeats: true,
          run: older,
        })}
      </footer>
    </section>`;
  }

  private row(row: Row) {
    const { home } = this;
    const open = row.id === this.opened?.id;
    const about = dotted(
      home.clock.when(row.posted),
      home.option("kind", row.kind),
      row.level !== "info" && home.option("level", row.level),
    );
    const states = new Set(row.deliveries.map(({ state }) => state));
    const outcomes = [...states].map((state) => {
      const whom = row.deliveries.filter((each) => each.state === state);
      const names = whom.map((each) => each.recipient).join(", ");
      return stateChip(state, `${home.named("state", state)}: ${names}`);
    });
    return html`<li>
      <button
        class="row"
        aria-expanded=${open}
        @click=${() => (this.opened = open ? undefined : row)}
      >
        ${disc(KIND_ICONS[row.kind], LEVEL_TONES[row.level])}
        <span class="grow">
          <span class=${open ? "text" : "clamp"}>${row.text}</span>
          <span class="line">
            <span class="secondary small">${about}</span>
            ${open ? nothing : outcomes}
            ${outcomes.length ? nothing : chip("neutral", home.t("history.untold"))}
            ${row.acknowledged ? chip("info", home.t("acknowledged"), mdiCheckAll) : nothing}
          </span>
        </span>
        ${icon(mdiChevronDown)}
      </button>
      ${open ? html`<companion-notice .home=${home} .notice=${row.id}></companion-notice>` : nothing}
    </li>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 900px;
        margin: 0 auto;
        scroll-margin-top: var(--ha-space-6);
      }
      .filters {
        display: grid;
        grid-template-columns: minmax(0, 1fr) min(14em, 42%);
        gap: var(--ha-space-3);
      }
      .card {
        overflow: hidden;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .row {
        width: 100%;
        padding-block: var(--ha-space-3);
        border: 0;
        background: none;
        outline-offset: -2px;
        text-align: start;
      }
      .row:hover {
        background: rgba(var(--rgb-primary-text-color), 0.04);
      }
      .row .line {
        margin-top: 2px;
      }
      .row > .icon-svg {
        color: var(--secondary-text-color);
      }
      [aria-expanded="true"] > .icon-svg {
        rotate: 180deg;
      }
      .card > footer {
        padding-left: var(--ha-space-4);
      }
      footer .button:disabled {
        opacity: 0.4;
      }
      companion-notice {
        padding: 0 var(--ha-space-4) var(--ha-space-3) 68px;
      }
      @container panel (max-width: 600px) {
        companion-notice {
          padding-left: var(--ha-space-4);
        }
      }
    `,
  ];
}
