// The family's card, for dashboards: today and tomorrow.

import "./after-frontend";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Hass } from "./hass";
import { Home, looks } from "./home";
import { Live } from "./live";
import { alert, chip, dotted } from "./parts/bits";
import type { Watch } from "./parts/wbgt";
import { en } from "./strings/card.en";
import { ja } from "./strings/card.ja";
import type { Parts, Today } from "./today/data";
import { heatAge, heatNotes, sensorState } from "./today/heat";
import { DayElement, small } from "./today/rows";

const TAG = "companion-card";

const section = (title: string, rows: unknown[], aside: string | null = null) =>
  rows.length
    ? html`<section aria-label=${title}>
        <header class="line">
          <h2>${title}</h2>
          ${small(aside)}
        </header>
        <ul>
          ${rows}
        </ul>
      </section>`
    : nothing;

class CompanionCard extends DayElement {
  protected readonly today = new Live<Today>(this, "card");
  @state() private online = true;
  private looks = "";
  /** When what is shown was last known to be current. */
  private liveAt?: number;

  setConfig(): void {}

  getCardSize(): number {
    return 8;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 9 };
  }

  static getConfigForm() {
    return { schema: [] };
  }

  set hass(hass: Hass) {
    this.online = hass.connection.connected;
    if (this.home) this.home.hass = hass;
    if (this.online && this.looks !== looks(hass)) void this.moveIn(hass);
  }

  private async moveIn(hass: Hass): Promise<void> {
    const home = new Home(hass, { en, ja });
    const wanted = (this.looks = looks(hass));
    try {
      await home.load(["entity", "exceptions", "selector"]);
    } catch {
      this.looks = "";
      return;
    }
    if (this.home) home.clock.set(this.home.clock.now);
    if (wanted === this.looks) this.home = home;
  }

  protected override render() {
    const { home } = this;
    if (!home) return nothing;
    const { t, clock } = home;
    const { data, error } = this.today;
    const trouble = !this.online ? t("offline") : error && home.explain(error);
    if (data && !trouble) this.liveAt = clock.now;
    const age = this.liveAt && t("card.as_of", { time: clock.when(this.liveAt) });
    return html`<div class="card" lang=${home.language}>
      <div class="top">
        <h1 class="grow">${clock.date(this.dateIn(0))}</h1>
        ${data && this.hushButton(data)}
      </div>
      ${trouble ? alert("warning", [trouble, small(age || null)]) : nothing}
      <div class=${trouble ? "stale" : ""}>${data && this.day(data)}</div>
    </div>`;
  }

  private day(data: Today) {
    const { t } = this.home;
    const { warnings, questions, heat, faults, reminders } = data;
    const watches = heat ? [...heat.places, ...heat.rooms] : [];
    const pressing = watches.some(
      (each) => each.danger || heatNotes(this.home, each)[0]?.[0] === "error",
    );
    const hours = watches.flatMap((each) => each.hours ?? []);
    const official = hours.some((each) => each.source.startsWith("ministry"));
    const climate = section(
      t("heat.and_cold"),
      watches.map((each) => this.watch(each, heat!)),
      dotted(hours.length > 0 && "Open-Meteo.com", official && t("card.ministry")),
    );
    const sections = [
      warnings &&
        section(t("warnings"), this.warningRows(warnings), warnings.attribution),
      pressing && climate,
      questions && section(t("questions"), this.questionRows(questions)),
      data.care && section(t("care"), this.careRows(data.care)),
      ...this.days(data),
      reminders && section(t("reminders"), this.reminderRows(reminders)),
      !pressing && climate,
      faults && section(t("faults"), this.faultRows(faults)),
    ].map((each) => each || nothing);
    const doubts = this.doubts(data);
    const blank =
      this.events.data && !doubts.length && sections.every((each) => each === nothing);
    return html`${doubts}${this.hushed(data)}${sections}
    ${blank ? html`<p class="content secondary">${t("card.nothing")}</p>` : nothing}`;
  }

  /** Today, tomorrow and, if neither has a collection, the next one. */
  private days({ garbage }: Today) {
    const { t, clock } = this.home;
    const ahead = garbage?.days.filter((each) => each.date >= this.dateIn(0)) ?? [];
    const near = [0, 1].map((days) => {
      const date = this.dateIn(days);
      const collection = ahead.find((each) => each.date === date);
      const rows = collection ? this.collectionRows(collection) : [];
      rows.push(...(this.eventRows(date) as typeof rows));
      return section(clock.inDays(days), rows, days ? clock.date(date) : null);
    });
    const [next] = ahead;
    if (!next || this.daysUntil(next.date) <= 1) return near;
    const rows = this.collectionRows(next);
    return [...near, section(t("garbage.next"), rows, clock.date(next.date))];
  }

  private watch(watch: Watch, { bands }: Parts["heat"]) {
    const { home } = this;
    const { name, now, temperature, humidity, today, tomorrow } = watch;
    const band = (key: string) => sensorState(home, "heat_band", key);
    // The lowest band lasts all winter, and says nothing.
    const rank = (key: string) => bands.findIndex((each) => each.key === key);
    const peaks = [today, tomorrow].map(
      (peak, days) =>
        peak &&
        rank(peak.band) > 0 &&
        home.t("heat.peak", { day: home.clock.inDays(days), band: band(peak.band) }),
    );
    const level =
      now && rank(now.band) > 0
        ? chip(
            rank(now.band) > 1 ? "error" : "warning",
            `${band(now.band)} · WBGT ${now.wbgt.toFixed(watch.hours ? 1 : 0)}`,
          )
        : nothing;
    const air = dotted(
      temperature !== null && `${temperature.toFixed(1)} °C`,
      humidity !== null && `${humidity}%`,
    );
    return html`<li class="row">
      <div class="grow">
        <div class="line">
          <h3>${name}</h3>
          ${now ? level : chip("neutral", home.t("heat.unknown"))}
          ${watch.cold && !watch.hours ? chip("info", home.t("heat.cold")) : nothing}
        </div>
        ${small(dotted(air, heatAge(home, watch), ...peaks))}
        ${heatNotes(home, watch).map(([tone, text]) => alert(tone, text))}
      </div>
    </li>`;
  }

  static override styles = [
    ...DayElement.styles,
    css`
      .card {
        padding-bottom: var(--ha-space-2);
        color: var(--primary-text-color);
        font-size: var(--ha-font-size-l);
        line-break: strict;
        word-break: auto-phrase;
      }
      .top {
        display: flex;
        align-items: center;
        min-height: 64px;
        padding: 0 var(--ha-space-2) 0 var(--ha-space-4);
      }
      h1 {
        font-size: var(--ha-font-size-2xl);
        font-weight: var(--ha-font-weight-normal);
      }
      h2 {
        color: var(--ha-color-on-primary-normal);
      }
      h3 {
        font-size: inherit;
      }
      .small,
      .chip,
      .alert {
        font-size: var(--ha-font-size-m);
      }
      section {
        padding: var(--ha-space-2) 0 var(--ha-space-1);
        border-top: 1px solid var(--divider-color);
      }
      section > header {
        padding: 0 var(--ha-space-4);
      }
      .row {
        min-height: 48px;
        padding-block: var(--ha-space-1);
        border: 0;
      }
      .alert {
        margin: 0 var(--ha-space-4) var(--ha-space-3);
      }
      .row .alert {
        margin: var(--ha-space-1) 0;
      }
      .button {
        min-width: 72px;
        min-height: 48px;
      }
    `,
  ];
}

// After an upgrade, a page that is still open is sent the new script as well.
if (!customElements.get(TAG)) {
  customElements.define(TAG, CompanionCard);
  const words = document.documentElement.lang.startsWith("ja") ? ja : en;
  ((window as { customCards?: object[] }).customCards ??= []).push({
    type: TAG,
    name: "Companion",
    description: words["card.description"],
    preview: true,
  });
}
