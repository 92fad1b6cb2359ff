// The rows of the day. The card and the panel's Today each arrange them.

import {
  mdiCalendarOutline,
  mdiCheck,
  mdiClockOutline,
  mdiRepeat,
  mdiVolumeOff,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { HomeElement } from "../element";
import type { Json } from "../hass";
import { Live } from "../live";
import { alert, chip, dotted, icon, LEVEL_TONES } from "../parts/bits";
import { shared } from "../styles";
import type {
  Care,
  Category,
  Collection,
  DayEvent,
  Fault,
  Parts,
  Question,
  Reminder,
  Today,
} from "./data";
import { heldByPause } from "./held";

const DAY = 86_400_000;
const FOLDED_ROWS = 5;
const UNDO_MILLISECONDS = 60_000;
const TICK_MILLISECONDS = 20_000;
const GRADE_TONES = {
  advisory: "info",
  warning: "warning",
  danger: "error",
  emergency: "error",
} as const;

const CARE_TONES = {
  watching: "success",
  out: "neutral",
  away: "neutral",
  paused: "neutral",
  asking: "warning",
  told: "error",
  blind: "error",
} as const;

export const small = (text: string | false | null) =>
  text ? html`<p class="secondary small">${text}</p>` : nothing;

export abstract class DayElement extends HomeElement {
  protected abstract readonly today: Live<Today>;
  protected readonly events = new Live<{ items: DayEvent[] }>(this, "events", () => ({
    language: this.home?.language,
  }));
  /** The lists that are shown whole. */
  @state() private opened: string[] = [];
  /** Reminders just done here, which keep their row for an undo. */
  @state() private completed: Reminder[] = [];
  private ticking?: number;

  // "Today" and "tomorrow" move on at midnight even while nothing is received.
  override connectedCallback(): void {
    super.connectedCallback();
    this.ticking = setInterval(() => this.requestUpdate(), TICK_MILLISECONDS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.ticking);
  }

  /** The ISO date some days from now. */
  protected dateIn(days: number): string {
    const { clock } = this.home;
    const moment = Date.parse(clock.dateOf(clock.now)) + days * DAY;
    return new Date(moment).toISOString().slice(0, 10);
  }

  protected daysUntil(date: string): number {
    return (Date.parse(date) - Date.parse(this.dateIn(0))) / DAY;
  }

  /** A button, for those who may change something. */
  protected act(label: string, key: string, run: () => unknown, main = false) {
    if (!this.today.data?.may_act) return nothing;
    const disabled = !!this.today.error || !this.home.hass.connection.connected;
    return this.button({ label, key, run, disabled, look: main ? "tonal" : "plain" });
  }

  private call(label: string, action: string, data: Json, main = false) {
    const run = () => this.home.action(action, data);
    return this.act(label, action + JSON.stringify(data), run, main);
  }

  /** Names what could not be read, and what is in doubt. */
  protected doubts(data: Today) {
    const { t } = this.home;
    const missing = this.events.data?.items.filter((each) => each.missing) ?? [];
    const noEvents =
      (this.events.error && !this.today.error) || missing.some((each) => !each.text);
    const unread = [
      ...Object.entries(data).flatMap(([part, read]) =>
        read === null ? t(part as keyof Parts) : [],
      ),
      ...(data.heat?.failed ?? []),
      ...(noEvents ? [t("events")] : []),
    ];
    const unknown = data.garbage?.unknown ?? [];
    const texts = new Set([
      !!data.paused?.length && t("card.paused", { names: data.paused.join(" / ") }),
      unread.length > 0 && t("card.unread", { names: unread.join(" / ") }),
      unknown.length > 0 && t("garbage.unknown", { names: unknown.join(" / ") }),
      ...missing.map((each) => each.text),
    ]);
    return [...texts].filter(Boolean).map((text) => alert("warning", text));
  }

  protected hushButton({ hush }: Today) {
    if (!hush || hush.hushed === hush.speakers) return nothing;
    return this.call(this.home.t("card.hush"), "hush", {});
  }

  protected hushed({ hush }: Today) {
    const { t, clock } = this.home;
    if (!hush?.until || hush.until <= clock.now) return nothing;
    const key = hush.hushed < hush.speakers ? "card.some_hushed" : "card.hushed";
    return html`<div class="alert neutral" role="status">
      ${icon(mdiVolumeOff)}
      <p class="grow">${t(key, { time: clock.when(hush.until) })}</p>
      ${this.call(t("card.unhush"), "hush", { duration: 0 })}
    </div>`;
  }

  protected warningRows({ warnings, unknown, last_read }: Parts["warnings"]) {
    const { t, clock } = this.home;
    const doubts = unknown.map((name) => {
      const read = last_read[name];
      const age = read && t("warnings.last_read", { name, time: clock.when(read) });
      return html`<li class="row note">
        ${alert("warning", [t("warnings.unknown", { names: name }), small(age || null)])}
      </li>`;
    });
    const rows = warnings.map(
      ({ place, name, river, grade, since }) =>
        html`<li class="row">
          <div class="line grow warned">
            ${chip(GRADE_TONES[grade], name)}
            ${small(dotted(place, river, t("since", { time: clock.when(since) })))}
          </div>
        </li>`,
    );
    return [...rows, ...doubts];
  }

  /** A row for each person's share of a collection, and for what is out of it. */
  protected collectionRows({ date, categories }: Collection, lead: unknown = nothing) {
    const shares = new Map<string, Category[]>();
    for (const each of categories) {
      const key = JSON.stringify([
        each.turn,
        each.out,
        each.by,
        each.deadline,
        each.night,
        each.paused,
      ]);
      shares.set(key, [...(shares.get(key) ?? []), each]);
    }
    return [...shares.values()].map((share) => this.share(date, share, lead));
  }

  private share(date: string, share: Category[], lead: unknown) {
    const { t, clock } = this.home;
    const { turn, out, at, by, deadline, night, paused } = share[0]!;
    const near = this.daysUntil(date) <= 1;
    const mark = async () => {
      for (const { name } of share) {
        await this.home.action("garbage_done", { date, name, undo: out });
      }
    };
    const label = t(out ? "card.undo" : "garbage.put_out");
    const notes = near ? share.map((each) => each.note) : [];
    const deed = dotted(t("garbage.is_out"), by, at !== null && clock.when(at));
    return html`<li class="row">
      ${lead}
      <div class="grow">
        <div class="line">
          ${share.map(
            ({ name, colour }) =>
              html`<span class="category" style=${styleMap({ "--tone": colour })}
                >${name}</span
              >`,
          )}
          ${out ? chip("success", deed, mdiCheck) : nothing}
          ${paused && !out ? chip("warning", t("garbage.paused")) : nothing}
        </div>
        ${out ? nothing : small(dotted(turn && t("garbage.turn", { name: turn }), night && t("garbage.night"), deadline && t("garbage.deadline", { time: deadline }), ...notes))}
      </div>
      ${near || out ? this.act(label, date + share[0]!.name, mark, !out) : nothing}
    </li>`;
  }

  protected eventRows(date: string) {
    const { t, clock } = this.home;
    const events = (this.events.data?.items ?? []).filter(
      (each) => each.date === date && !each.missing,
    );
    return this.folded(
      date,
      events,
      (_, index) => index,
      ({ text, time }) =>
        html`<li class="row">
          <span class="secondary">${icon(mdiCalendarOutline)}</span>
          <h3 class="figure">${time ? clock.time(time) : t("events.all_day")}</h3>
          <p class="grow">${text}</p>
        </li>`,
    );
  }

  /** Nothing that waits is folded away. */
  protected questionRows(questions: Question[]) {
    const row = (each: Question) => this.question(each);
    return questions.length ? [repeat(questions, (each) => each.id, row)] : [];
  }

  private question({ id, name, due, outcome, closed, by, urgent, ...to }: Question) {
    const { t, clock } = this.home;
    const answered = outcome === "answered";
    const label = t(urgent ? "acknowledge" : "done");
    return html`<li class="row">
      <div class="grow">
        <p class="text">${name}</p>
        <div class="line">
          ${small(dotted(clock.when(due), ...to.for))}
          ${answered ? chip("success", dotted(t("done"), by, clock.when(closed!)), mdiCheck) : outcome ? chip("error", t(`questions.${outcome}`)) : nothing}
        </div>
      </div>
      ${answered ? this.call(t("card.undo"), "undo_done", { id }) : this.call(label, "acknowledge", { id, done: !urgent }, true)}
    </li>`;
  }

  protected careRows(watches: Care[], mayPause = false) {
    const { t, clock } = this.home;
    return watches.map((watch) => {
      const { id, person, state, last_sign, paused_since, dead_sensors } = watch;
      const sign = last_sign && t("care.last_sign", { time: clock.when(last_sign) });
      const paused = state !== "paused";
      const toggle = () => this.home.command("pause_care", { watch: id, paused });
      const count = dead_sensors.length;
      return html`<li class="row">
        <div class="grow">
          <div class="line">
            <h3>${person}</h3>
            ${chip(CARE_TONES[state], t(`care.${state}`))}
            ${count && state !== "blind" ? chip("warning", t("care.dead", { count })) : nothing}
          </div>
          ${small(sign)}
        </div>
        ${mayPause && (paused || paused_since) ? this.act(t(paused ? "care.pause" : "reminders.resume"), id, toggle) : nothing}
      </li>`;
    });
  }

  protected faultRows({ count, newest }: Parts["faults"], mayClose = false) {
    const row = (fault: Fault) => this.fault(fault, mayClose);
    return this.folded("faults", newest, (each) => each.topic, row, count);
  }

  private fault(fault: Fault, mayClose: boolean) {
    const { topic, text, level, since, acknowledged, snoozed_until } = fault;
    const { t, clock } = this.home;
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
        ${small(t("since", { time: clock.when(since) }))}
      </div>
      <div class="actions">
        ${acknowledged ? nothing : this.call(t("acknowledge"), "acknowledge", { topic })}
        ${acknowledged || snoozed || !mayClose ? nothing : this.call(t("faults.snooze"), "snooze_fault", { topic })}
        ${mayClose ? this.act(t("faults.close"), `close${topic}`, close) : nothing}
      </div>
    </li>`;
  }

  protected reminderRows({ count, rows, entity_id }: Parts["reminders"]) {
    const waiting = new Set(rows.map((each) => each.id));
    const done = this.completed.filter((each) => !waiting.has(each.id));
    const all = [...done, ...rows].sort((a, b) => (a.next ?? 1e12) - (b.next ?? 1e12));
    return this.folded(
      "reminders",
      all,
      (each) => each.id,
      (each) => this.reminder(each, !waiting.has(each.id)),
      count + done.length,
      entity_id && `/todo?entity_id=${entity_id}`,
    );
  }

  private reminder(reminder: Reminder, done: boolean) {
    const { t, clock } = this.home;
    const { id, name, next, repeats, needs_time } = reminder;
    const waits = !next && t(needs_time ? "reminders.no_time" : "reminders.paused");
    return html`<li class="row">
      ${
        next
          ? html`<div class="day figure">
              <h3>${clock.time(next)}</h3>
              ${small(clock.day(next))}
            </div>`
          : nothing
      }
      <div class="grow">
        <p class="text">${name}</p>
        <div class="line">
          ${done ? chip("success", t("done"), mdiCheck) : waits ? chip("warning", waits) : nothing}
          ${repeats ? chip("neutral", repeats[this.home.language], mdiRepeat) : nothing}
          ${reminder.orphaned ? chip("error", t("reminders.orphaned")) : nothing}
          ${small(dotted(...reminder.for))}
        </div>
        ${next && !done ? heldByPause(this.home, reminder) : nothing}
      </div>
      ${
        done
          ? this.call(t("card.undo"), "complete_reminder", { id, undo: true })
          : this.reminderButton(reminder)
      }
    </li>`;
  }

  private reminderButton(reminder: Reminder) {
    const { t } = this.home;
    const { id, next, repeats, needs_time, agent } = reminder;
    if (agent || (repeats && next)) return nothing;
    if (!next && !needs_time) {
      return this.call(t("reminders.resume"), "resume_reminder", { id });
    }
    return this.act(t("done"), id, async () => {
      // Kept first, or the next row would move under the finger for a moment.
      const kept = { ...reminder };
      this.completed = [...this.completed.filter((each) => each.id !== id), kept];
      const forget = () => (this.completed = this.completed.filter((x) => x !== kept));
      setTimeout(forget, UNDO_MILLISECONDS);
      await this.home.action("complete_reminder", { id }).catch((error: unknown) => {
        forget();
        throw error;
      });
    });
  }

  /** The first few rows, and a way to open the rest. `count` includes those not sent. */
  private folded<T>(
    list: string,
    items: T[],
    key: (item: T, index: number) => unknown,
    row: (item: T) => unknown,
    count = items.length,
    elsewhere?: string | null,
  ): unknown[] {
    if (!items.length) return [];
    if (count <= FOLDED_ROWS + 1) return [repeat(items, key, row)];
    const { t } = this.home;
    const open = this.opened.includes(list);
    const shown = open ? items : items.slice(0, FOLDED_ROWS);
    const rest = t("more", { count: (count - shown.length).toLocaleString("en") });
    const toggle = () => {
      const others = this.opened.filter((each) => each !== list);
      this.opened = open ? others : [...others, list];
    };
    const beyond = elsewhere
      ? html`<a class="button" href=${elsewhere}>${rest}</a>`
      : rest;
    return [
      repeat(shown, key, row),
      html`<li class="row more">
        ${open && count > shown.length ? beyond : nothing}
        <button class="button" aria-expanded=${open} @click=${toggle}>
          ${open ? t("card.less") : rest}
        </button>
      </li>`,
    ];
  }

  static override styles = [
    shared,
    css`
      .day {
        flex: none;
        min-width: 4.5em;
        line-height: 1.3;
      }
      .row > span .icon-svg {
        display: block;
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
      .warned .chip {
        font-size: var(--ha-font-size-l);
      }
      .note .alert {
        flex: 1;
        margin: 0;
      }
      .more {
        justify-content: center;
        padding-block: 0;
      }
      .fault {
        flex-wrap: wrap;
        row-gap: var(--ha-space-1);
      }
      .fault .text {
        width: 100%;
      }
      .fault .line {
        flex-basis: max-content;
      }
      .actions {
        display: flex;
        flex-wrap: wrap;
        margin-left: auto;
      }
    `,
  ];
}
