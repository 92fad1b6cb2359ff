// Board: the work in hand by stage, the heat checks, and a running log.

import {
  mdiChartLine,
  mdiCloudDownloadOutline,
  mdiContentSaveOutline,
  mdiMagnify,
  mdiMessageCheckOutline,
  mdiPencilOutline,
  mdiRefresh,
  mdiSchoolOutline,
  mdiSendOutline,
  mdiTimerSand,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { HomeElement } from "../element";
import type { Explained } from "../home";
import { Live } from "../live";
import { disc, dotted, heading, icon, KIND_ICONS } from "../parts/bits";
import { shared } from "../styles";

const STAGE_ICONS = {
  fetch: mdiCloudDownloadOutline,
  check: mdiMagnify,
  word: mdiPencilOutline,
  review: mdiMessageCheckOutline,
  send: mdiSendOutline,
  chart: mdiChartLine,
  learn: mdiSchoolOutline,
  save: mdiContentSaveOutline,
  wait: mdiTimerSand,
};
type Stage = keyof typeof STAGE_ICONS;

interface Card {
  stage: Stage;
  text: string;
  at: number | null;
  done: boolean;
  note: string | null;
  recipient: string | null;
  count: number | null;
  explained: Explained;
}

interface Place {
  id: string;
  name: string;
  interval: number;
}

interface Board {
  columns: { stage: Stage; active: number; cards: Card[] }[];
  log: Card[];
  places: Place[];
  intervals: { min: number; max: number };
}

@customElement("companion-board")
export class BoardView extends HomeElement {
  private readonly board = new Live<Board>(this, "board");

  protected override render() {
    const { t } = this.home;
    return this.showing(
      this.board,
      ({ columns, log, places, intervals }) => html`
        <div class="stack">
          ${places.map((place) => this.place(place, intervals))}
          <div class="kanban">${columns.map((column) => this.column(column))}</div>
          <section class="card">
            ${heading(nothing, t("board.log"), log.length ? null : t("board.quiet"))}
            <ol>
              ${log.map((card) => this.entry(card))}
            </ol>
          </section>
        </div>
      `,
    );
  }

  private place({ id, name, interval }: Place, { min, max }: Board["intervals"]) {
    const { t } = this.home;
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const values = { place: id, minutes: Number(input.value) };
      void this.attempt(`${id} ${input.value}`, () =>
        this.home.command("set_heat_interval", values).catch((error) => {
          input.value = `${interval}`;
          throw error;
        }),
      );
    };
    return html`<section class="card place">
      ${heading(disc(KIND_ICONS.heat), name, t("board.heat_check"))}
      <label class="field">
        <span>${t("board.interval")}</span>
        <input
          type="number"
          min=${min}
          max=${max}
          .value=${`${interval}`}
          @change=${change}
        />
      </label>
      ${this.button({
        label: t("board.check_now"),
        key: id,
        look: "tonal",
        icon: mdiRefresh,
        run: async () => {
          await this.home.command("check_heat", { place: id });
          return t("board.checked", { name });
        },
      })}
    </section>`;
  }

  private column({ stage, active, cards }: Board["columns"][number]) {
    const { clock } = this.home;
    return html`<section class="column ${stage} ${active ? "busy" : ""}">
      <h2>
        ${icon(STAGE_ICONS[stage])}<span class="grow"
          >${this.home.t(`stage.${stage}`)}</span
        >
        ${active ? html`<span class="chip info">${active}</span>` : nothing}
      </h2>
      <ul>
        ${cards.map(
          (card) =>
            html`<li class="card ${card.done ? "done" : ""} ${card.note}">
              <p class="clamp">${card.text}</p>
              <p class="secondary small note">
                ${dotted(card.at !== null && clock.when(card.at), this.note(card))}
              </p>
            </li>`,
        )}
      </ul>
    </section>`;
  }

  private note({ note, recipient, count, done, explained }: Card): string {
    return dotted(
      note && this.home.named(done ? "state" : "doing", note),
      explained && this.home.named("failed", explained[this.home.language]),
      recipient,
      count !== null && this.home.t("count", { count }),
    );
  }

  private entry(card: Card) {
    return html`<li class="entry ${card.note}">
      <time class="secondary small">${this.home.clock.when(card.at!, true)}</time>
      <span class="stage secondary small">
        ${icon(STAGE_ICONS[card.stage])}${this.home.t(`stage.${card.stage}`)}
      </span>
      <span class="what">${card.text}</span>
      <span class="note secondary small">${this.note(card)}</span>
    </li>`;
  }

  static override styles = [
    shared,
    css`
      .place {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 var(--ha-space-4);
        padding: var(--ha-space-2) var(--ha-space-4);
      }
      .place > header {
        flex: 1;
        padding-inline: 0;
      }
      .place .field {
        width: 10em;
      }
      .kanban {
        display: grid;
        grid-template-columns: repeat(5, minmax(0, 1fr));
        gap: var(--ha-space-2);
      }
      .column {
        min-height: 88px;
        padding: var(--ha-space-2);
        border-radius: var(--ha-border-radius-lg);
        background: rgba(var(--rgb-primary-text-color), 0.035);
      }
      .column ul {
        display: grid;
        gap: 6px;
      }
      .wait {
        grid-column: span 2;
      }
      .wait ul {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      .column h2 {
        --icon-size: 18px;
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        height: 32px;
        padding: 0 var(--ha-space-1) var(--ha-space-1);
        color: var(--secondary-text-color);
        font-size: var(--ha-font-size-m);
      }
      .busy h2 {
        color: var(--ha-color-on-primary-normal);
      }
      .column .card {
        padding: var(--ha-space-2) 10px;
        border-radius: var(--ha-border-radius-md);
        line-height: 1.4;
      }
      .column .card:not(.done) {
        border-color: var(--primary-color);
      }
      .done {
        color: var(--secondary-text-color);
      }
      .entry {
        display: grid;
        grid-template-columns: 7em 6em minmax(0, 1fr) auto;
        align-items: center;
        gap: 0 var(--ha-space-3);
        padding: 6px var(--ha-space-4);
        border-top: 1px solid var(--divider-color);
      }
      .stage {
        --icon-size: 16px;
        display: flex;
        align-items: center;
        gap: 6px;
      }
      .what,
      .note {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .column .card.failed {
        border-color: var(--error-color);
      }
      .failed .note {
        color: var(--error-color);
        white-space: normal;
      }
      .entry.failed .note {
        grid-column: 1 / -1;
        text-align: start;
      }
      @container panel (max-width: 800px) {
        .place > header {
          flex-basis: 100%;
        }
        .place .field {
          flex: 1;
        }
        .place {
          padding-block: 0 var(--ha-space-4);
        }
        .kanban {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
        .column {
          min-height: 0;
        }
        .column .done:not(:first-child) {
          display: none;
        }
        .entry {
          grid-template-columns: auto auto minmax(0, 1fr);
        }
        .what {
          grid-area: 2 / 1 / auto / -1;
        }
        .entry .note {
          text-align: end;
        }
      }
    `,
  ];
}
