// Today: collections, open faults, the next reminders and the heat.

import {
  mdiCheck,
  mdiClockOutline,
  mdiFormatListChecks,
  mdiPlus,
  mdiRepeat,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { HomeElement } from "../element";
import { DOMAIN } from "../home";
import { Live } from "../live";
import {
  alert,
  chip,
  disc,
  dotted,
  heading,
  icon,
  KIND_ICONS,
  LEVEL_TONES,
  type Level,
} from "../parts/bits";
import "../parts/heat";
import type { Band, Watch } from "../parts/wbgt";
import { shared } from "../styles";

interface Collection {
  date: string;
  in_days: number;
  done: boolean;
  categories: { name: string; colour: string; note: string | null }[];
}

interface Fault {
  topic: string;
  text: string;
  level: Level;
  since: string;
  acknowledged: boolean;
  snoozed_until: string | null;
}

interface Reminder {
  title: string | null;
  message: string;
  next: string;
  cron: string | null;
  recipients: string[];
}

interface Warning {
  place: string;
  name: string;
  river: string | null;
  grade: "advisory" | "warning" | "danger" | "emergency";
  since: string;
}

const GRADE_TONES = {
  advisory: "info",
  warning: "warning",
  danger: "error",
  emergency: "error",
} as const;

interface Today {
  warnings: {
    warnings: Warning[];
    places: string[];
    unknown: string[];
    attribution: string;
  };
  garbage: { days: Collection[]; unknown: string[]; credits: string[] };
  heat: { places: Watch[]; rooms: Watch[]; bands: Band[] };
  faults: { count: number; newest: Fault[] };
  reminders: { count: number; next: Reminder[]; entity_id: string | null };
}

/** A card is null if its feature could not start. */
type Shown = Pick<Today, "faults"> & {
  [Card in Exclude<keyof Today, "faults">]: Today[Card] | null;
};

@customElement("companion-today")
export class TodayView extends HomeElement {
  private readonly today = new Live<Shown>(this, "today");

  protected override render() {
    return this.showing(
      this.today,
      ({ garbage, heat, faults, reminders, warnings }) => html`
        ${garbage && heat && reminders && warnings ? nothing : alert("warning", this.home.translated("exceptions.feature_down.message"))}
        <div class="columns">
          <div class="stack">
            ${warnings && this.warnings(warnings)}${garbage && this.garbage(garbage)}${this.faults(faults)}${reminders && this.reminders(reminders)}
          </div>
          <div
            class="stack ${heat && [...heat.places, ...heat.rooms].some((each) => each.danger) ? "pressing" : ""}"
          >
            ${heat && this.heat(heat)}
          </div>
        </div>
      `,
    );
  }

  private setUp() {
    return html`<a class="button" href="/${DOMAIN}/setup"
      >${icon(mdiPlus)}${this.home.t("set_up")}</a
    >`;
  }

  private warnings({ warnings, places, unknown, attribution }: Today["warnings"]) {
    if (!places.length) return nothing;
    const { t, clock } = this.home;
    const calm = places.filter(
      (name) => !unknown.includes(name) && !warnings.some((x) => x.place === name),
    );
    const none = t("warnings.none", { names: calm.join(" / ") });
    const doubt = t("warnings.unknown", { names: unknown.join(" / ") });
    return html`<section class="card">
      ${heading(disc(KIND_ICONS.weather), t("warnings"), attribution)}
      ${unknown.length ? html`<div class="doubt">${alert("warning", doubt)}</div>` : nothing}
      <ul>
        ${warnings.map(
          ({ place, name, river, grade, since }) =>
            html`<li class="row">
              <div class="line grow">
                ${chip(GRADE_TONES[grade], name)}
                <span class="secondary small"
                  >${dotted(place, river, t("since", { time: clock.when(since) }))}</span
                >
              </div>
            </li>`,
        )}
        ${calm.length ? html`<li class="row secondary">${none}</li>` : nothing}
      </ul>
    </section>`;
  }

  private garbage({ days, unknown, credits }: Today["garbage"]) {
    const { t } = this.home;
    const mark = disc(KIND_ICONS.garbage);
    if (!days.length && !unknown.length) {
      return html`<section class="card">
        ${heading(mark, t("garbage"), t("garbage.none"), this.setUp())}
      </section>`;
    }
    const doubt = t("garbage.unknown", { names: unknown.join(" / ") });
    return html`<section class="card">
      ${heading(mark, t("garbage"), dotted(...credits))}
      ${unknown.length ? html`<div class="doubt">${alert("warning", doubt)}</div>` : nothing}
      <ul>
        ${days.map((day) => this.collection(day))}
      </ul>
    </section>`;
  }

  private collection({ date, in_days, done, categories }: Collection) {
    const { t, clock } = this.home;
    const near = in_days <= 1;
    const putOut = this.button({
      label: t("garbage.put_out"),
      key: date,
      look: "tonal",
      run: () => this.home.action("garbage_done", { date }),
    });
    return html`<li class="row ${near ? "near" : ""}">
      <div class="day">
        <h3>${clock.inDays(in_days)}</h3>
        <time class="secondary small" datetime=${date}>${clock.date(date)}</time>
      </div>
      <div class="line grow">
        ${categories.map(
          ({ name, colour, note }) =>
            html`<span class="category" style=${styleMap({ "--tone": colour })}
                >${name}</span
              >${near && note ? html`<span class="secondary small">${note}</span>` : nothing}`,
        )}
      </div>
      ${done ? chip("success", t("garbage.is_out"), mdiCheck) : near ? putOut : nothing}
    </li>`;
  }

  private faults({ count, newest }: Today["faults"]) {
    const { t } = this.home;
    const summary = count ? t("faults.open", { count }) : t("faults.none");
    return html`<section class="card">
      ${heading(disc(KIND_ICONS.alert, count ? "error" : "success"), t("faults"), summary)}
      <ul>
        ${repeat(
          newest,
          (fault) => fault.topic,
          (fault) => this.fault(fault),
        )}
        ${this.more(count - newest.length)}
      </ul>
    </section>`;
  }

  private fault({ topic, text, level, since, acknowledged, snoozed_until }: Fault) {
    const { t, clock } = this.home;
    const act = (action: string, label: string) =>
      this.button({
        label,
        key: action + topic,
        run: () => this.home.action(action, { topic }),
      });
    const close = async () => {
      const { still_open } = await this.home.ask<{ still_open: string[] }>(
        "close_fault",
        { topic },
      );
      return still_open.length ? t("faults.still_open") : undefined;
    };
    const snoozed =
      snoozed_until && t("faults.snoozed", { time: clock.when(snoozed_until) });
    return html`<li class="row fault">
      <p class="text">${text}</p>
      <div class="line grow">
        ${chip(LEVEL_TONES[level], this.home.option("level", level))}
        ${acknowledged ? chip("success", t("acknowledged"), mdiCheck) : nothing}
        ${snoozed ? chip("neutral", snoozed, mdiClockOutline) : nothing}
        <span class="secondary small">${t("since", { time: clock.when(since) })}</span>
      </div>
      <div class="actions">
        ${acknowledged ? nothing : act("acknowledge", t("acknowledge"))}
        ${acknowledged || snoozed ? nothing : act("snooze_fault", t("faults.snooze"))}
        ${this.button({ label: t("faults.close"), key: `close${topic}`, run: close })}
      </div>
    </li>`;
  }

  private reminders({ count, next, entity_id }: Today["reminders"]) {
    const { t, clock } = this.home;
    const list = html`<a
      class="button icon"
      href="/todo?entity_id=${entity_id}"
      title=${t("reminders.list")}
      aria-label=${t("reminders.list")}
      >${icon(mdiFormatListChecks)}</a
    >`;
    return html`<section class="card">
      ${heading(
        disc(KIND_ICONS.reminder),
        t("reminders"),
        count ? null : t("reminders.none"),
        entity_id ? list : nothing,
      )}
      <ul>
        ${next.map(
          (each) =>
            html`<li class="row">
              <time class="day" datetime=${each.next}>
                <h3>${clock.time(each.next)}</h3>
                <span class="secondary small">${clock.day(each.next)}</span>
              </time>
              <div class="grow">
                <p class="clamp">${each.title ?? each.message}</p>
                <p class="secondary small">${dotted(...each.recipients)}</p>
              </div>
              ${each.cron ? chip("neutral", t("reminders.repeats"), mdiRepeat) : nothing}
            </li>`,
        )}
        ${this.more(count - next.length)}
      </ul>
    </section>`;
  }

  private more(count: number) {
    if (!count) return nothing;
    const text = this.home.t("more", { count: count.toLocaleString("en") });
    return html`<li class="row secondary">${text}</li>`;
  }

  private heat({ places, rooms, bands }: Today["heat"]) {
    const { home } = this;
    if (!places.length && !rooms.length) {
      return html`<section class="card">
        ${heading(disc(KIND_ICONS.heat), home.t("heat"), home.t("heat.none"), this.setUp())}
      </section>`;
    }
    return [...places, ...rooms].map(
      (watch) =>
        html`<companion-heat
          .home=${home}
          .watch=${watch}
          .bands=${bands}
        ></companion-heat>`,
    );
  }

  static override styles = [
    shared,
    css`
      .day {
        flex: none;
        min-width: 6em;
        line-height: 1.3;
      }
      .near h3 {
        color: var(--ha-color-on-primary-normal);
        font-size: var(--ha-font-size-l);
      }
      .category {
        display: inline-flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: 3px var(--ha-space-3) 3px 10px;
        border-radius: var(--ha-border-radius-xl);
        background: color-mix(in srgb, var(--tone) 18%, transparent);
        font-weight: var(--ha-font-weight-medium);
      }
      .category::before {
        content: "";
        flex: none;
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: var(--tone);
      }
      .doubt {
        padding: 0 var(--ha-space-4);
      }
      .fault {
        flex-wrap: wrap;
        row-gap: var(--ha-space-1);
        padding-top: var(--ha-space-3);
      }
      .fault .text {
        width: 100%;
      }
      .fault .line {
        flex-basis: max-content;
      }
      .actions {
        display: flex;
        margin-left: auto;
      }
      .actions,
      header > .button {
        margin-right: calc(-1 * var(--ha-space-2));
      }
      @container panel (max-width: 839px) {
        .pressing {
          order: -1;
        }
      }
    `,
  ];
}
