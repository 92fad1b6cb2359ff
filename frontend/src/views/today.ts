// Today: the card's rows with everyone's private ones, the week and the heat in full.

import {
  mdiCalendarOutline,
  mdiCommentQuestionOutline,
  mdiFormatListChecks,
  mdiPlus,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { DOMAIN } from "../home";
import { Live } from "../live";
import { disc, dotted, heading, icon, KIND_ICONS } from "../parts/bits";
import "../parts/heat";
import type { Parts, Today } from "../today/data";
import { DayElement, small } from "../today/rows";

const card = (header: unknown, rows: unknown[] = []) =>
  html`<section class="card">
    ${header}
    <ul>
      ${rows}
    </ul>
  </section>`;

@customElement("companion-today")
export class TodayView extends DayElement {
  protected readonly today = new Live<Today>(this, "today");

  protected override render() {
    return this.showing(this.today, (data) => {
      const { garbage, heat, faults, reminders, warnings, questions } = data;
      const watches = heat ? [...heat.places, ...heat.rooms] : [];
      return html`
        ${this.doubts(data)}${this.hushed(data)}
        <div class="columns">
          <div class="stack">
            ${warnings && this.warnings(warnings)}${questions && this.questions(questions)}
            ${data.care?.length ? card(heading(disc(KIND_ICONS.care), this.home.t("care")), this.careRows(data.care, true)) : nothing}
            ${garbage && this.garbage(garbage)}${this.agenda(0)}${this.agenda(1)}
            ${faults && this.faults(faults)}${reminders && this.reminders(reminders)}
            <div>${this.hushButton(data)}</div>
          </div>
          <div class="stack ${watches.some((each) => each.danger) ? "pressing" : ""}">
            ${heat && this.heat(heat)}
          </div>
        </div>
      `;
    });
  }

  private setUp() {
    return html`<a class="button" href="/${DOMAIN}/setup"
      >${icon(mdiPlus)}${this.home.t("set_up")}</a
    >`;
  }

  private warnings(part: Parts["warnings"]) {
    const { warnings, places, unknown, attribution } = part;
    if (!places.length) return nothing;
    const { t } = this.home;
    const calm = places.filter(
      (name) => !unknown.includes(name) && !warnings.some((x) => x.place === name),
    );
    const none = t("warnings.none", { names: calm.join(" / ") });
    return card(heading(disc(KIND_ICONS.weather), t("warnings"), attribution), [
      this.warningRows(part),
      calm.length ? html`<li class="row secondary">${none}</li>` : nothing,
    ]);
  }

  private questions(questions: Parts["questions"]) {
    if (!questions.length) return nothing;
    const header = heading(disc(mdiCommentQuestionOutline), this.home.t("questions"));
    return card(header, this.questionRows(questions));
  }

  private garbage({ days, unknown, credits }: Parts["garbage"]) {
    const { t, clock } = this.home;
    const mark = disc(KIND_ICONS.garbage);
    if (!days.length && !unknown.length) {
      return card(heading(mark, t("garbage"), t("garbage.none"), this.setUp()));
    }
    const rows = days.map((day) => {
      const ahead = this.daysUntil(day.date);
      const lead = html`<div class="day ${ahead <= 1 ? "near" : ""}">
        <h3>${clock.inDays(ahead)}</h3>
        ${small(clock.date(day.date))}
      </div>`;
      return ahead < 0 ? nothing : this.collectionRows(day, lead);
    });
    return card(heading(mark, t("garbage"), dotted(...credits)), rows);
  }

  private agenda(days: number) {
    const { t, clock } = this.home;
    const rows = this.eventRows(this.dateIn(days));
    const header = heading(disc(mdiCalendarOutline), t("events"), clock.inDays(days));
    return rows.length ? card(header, rows) : nothing;
  }

  private faults(part: Parts["faults"]) {
    const { t } = this.home;
    const { count } = part;
    const summary = count ? t("faults.open", { count }) : t("faults.none");
    const mark = disc(KIND_ICONS.alert, count ? "error" : "success");
    return card(heading(mark, t("faults"), summary), this.faultRows(part, true));
  }

  private reminders(part: Parts["reminders"]) {
    const { t } = this.home;
    const list = html`<a
      class="button icon"
      href="/${DOMAIN}/reminders"
      title=${t("reminders.list")}
      aria-label=${t("reminders.list")}
      >${icon(mdiFormatListChecks)}</a
    >`;
    const none = part.count ? null : t("reminders.none");
    const header = heading(disc(KIND_ICONS.reminder), t("reminders"), none, list);
    return card(header, this.reminderRows(part));
  }

  private heat({ places, rooms, bands, failed, paused }: Parts["heat"]) {
    const { home } = this;
    if (!places.length && !rooms.length && !failed.length && !paused.length) {
      const mark = disc(KIND_ICONS.heat);
      return card(heading(mark, home.t("heat"), home.t("heat.none"), this.setUp()));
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
    ...DayElement.styles,
    css`
      .day {
        min-width: 6em;
      }
      .near h3 {
        color: var(--ha-color-on-primary-normal);
        font-size: var(--ha-font-size-l);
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
