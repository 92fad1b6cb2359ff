// WBGT through today and tomorrow. The pointer or the arrow keys read off an hour.

import { css, html, nothing, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { milliseconds } from "../clock";
import { HomeElement } from "../element";
import { shared } from "../styles";
import { dotted } from "./bits";
import { colourOf, type Band, type Estimate } from "./wbgt";

const HOUR = 3_600_000;
const DAY_SECONDS = 86_400;

/** Places in the plot, in percent from its top left. */
interface Scale {
  x(time: string): number;
  y(wbgt: number): number;
}

function scaleFor(hours: Estimate[], present: Estimate | null, bands: Band[]): Scale {
  const first = milliseconds(hours[0]!.time);
  const span = milliseconds(hours.at(-1)!.time) - first;
  const values = [
    ...hours.map((hour) => hour.wbgt),
    ...bands.slice(1).map((band) => band.from),
    ...(present ? [present.wbgt] : []),
  ];
  const [low, high] = [Math.min(...values) - 1.5, Math.max(...values) + 1.5];
  return {
    x: (time) => (100 * (milliseconds(time) - first)) / span,
    y: (wbgt) => (100 * (high - wbgt)) / (high - low),
  };
}

/** Splits the hours where some are missing, so that no line is drawn over a gap. */
function stretches(hours: Estimate[]): Estimate[][] {
  const found: Estimate[][] = [];
  let before = -Infinity;
  for (const hour of hours) {
    if (milliseconds(hour.time) - before > 3 * HOUR) found.push([]);
    found.at(-1)!.push(hour);
    before = milliseconds(hour.time);
  }
  return found;
}

@customElement("companion-chart")
export class Chart extends HomeElement {
  @property({ attribute: false }) hours!: Estimate[];
  @property({ attribute: false }) present!: Estimate | null;
  @property({ attribute: false }) bands!: Band[];
  @property() peaks = "";
  @state() private picked?: number;

  protected override render() {
    const { clock, t } = this.home;
    const days = [clock.dateOf(clock.now), clock.dateOf(clock.now + DAY_SECONDS)];
    const hours = this.hours.filter((hour) => days.includes(clock.dateOf(hour.time)));
    if (hours.length < 2) return nothing;
    const scale = scaleFor(hours, this.present, this.bands);
    const picked = hours[this.picked ?? -1];
    const marked = picked ?? this.present;
    const pick = (index: number) =>
      (this.picked = Math.min(Math.max(index, 0), hours.length - 1));
    const nearest = (x: number) => {
      const gaps = hours.map((hour) => Math.abs(scale.x(hour.time) - x));
      return gaps.indexOf(Math.min(...gaps));
    };
    const point = (event: PointerEvent) => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      pick(nearest((100 * (event.clientX - left)) / width));
    };
    const step = ({ key }: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const from = this.picked ?? nearest(marked ? scale.x(marked.time) : 0);
      if (by) pick(from + by);
    };
    const drop = () => (this.picked = undefined);
    return html`
      <p class="line small">
        <span class="secondary grow">${t("heat.forecast")}</span>
        <span class="figure" aria-live="polite"
          >${picked ? this.inWords(picked) : this.peaks}</span
        >
      </p>
      <div
        class="plot"
        tabindex="0"
        role="application"
        aria-label=${t("heat.chart")}
        @pointerdown=${point}
        @pointermove=${point}
        @pointerleave=${(event: PointerEvent) => event.pointerType === "mouse" && drop()}
        @keydown=${step}
        @blur=${drop}
      >
        ${this.bounds(scale)}${this.curve(hours, scale)}${this.ticks(hours, scale)}
        ${marked ? this.marker(marked, scale) : nothing}
      </div>
      <p class="secondary credit">${this.credit(hours)}</p>
    `;
  }

  private inWords({ time, wbgt, band }: Estimate): string {
    const { clock } = this.home;
    const name = this.home.translated(`entity.sensor.heat_band.state.${band}`);
    return dotted(`${clock.day(time)} ${clock.time(time)}`, wbgt.toFixed(1), name);
  }

  private credit(hours: Estimate[]) {
    const official = hours.some((hour) => hour.source.startsWith("ministry"));
    return html`<a href="https://open-meteo.com/" target="_blank" rel="noreferrer"
        >Weather data by Open-Meteo.com</a
      >${official ? ` · ${this.home.t("heat.ministry")}` : nothing}`;
  }

  private bounds({ y }: Scale) {
    return this.bands
      .slice(1)
      .map(
        ({ from }) =>
          html`<div class="bound" style="top: ${y(from)}%"><span>${from}</span></div>`,
      );
  }

  private curve(hours: Estimate[], { x, y }: Scale) {
    const stops = this.bands.flatMap(({ key, from }, index) =>
      [from, this.bands[index + 1]?.from ?? Infinity].map((wbgt) => {
        const offset = Math.min(Math.max(100 - y(wbgt), 0), 100);
        return svg`<stop offset="${offset}%" stop-color=${colourOf(key)} />`;
      }),
    );
    const lines = stretches(hours).map((stretch) => {
      const points = stretch.map((hour) => `${x(hour.time)},${y(hour.wbgt)}`).join(" ");
      const floor = `${x(stretch.at(-1)!.time)},100 ${x(stretch[0]!.time)},100`;
      return svg`<polygon points="${points} ${floor}" /><polyline points=${points} />`;
    });
    return html`<svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <linearGradient id="bands" gradientUnits="userSpaceOnUse" x2="0" y1="100" y2="0">
        ${stops}
      </linearGradient>
      ${lines}
    </svg>`;
  }

  private ticks(hours: Estimate[], { x }: Scale) {
    const { clock } = this.home;
    return hours.map(({ time }) => {
      const hour = clock.hourOf(time);
      if (hour % 6 || x(time) > 97) return nothing;
      return html`<div
        class="tick ${hour ? "" : "midnight"} ${hour % 12 ? "minor" : ""}"
        style="left: ${x(time)}%"
      >
        <span>${hour || clock.day(time)}</span>
      </div>`;
    });
  }

  private marker({ time, wbgt, band }: Estimate, { x, y }: Scale) {
    const left = Math.min(Math.max(x(time), 0), 100);
    return html`<div
      class="marker"
      style="left: ${left}%; top: ${y(wbgt)}%; border-color: ${colourOf(band)}"
    ></div>`;
  }

  static override styles = [
    shared,
    css`
      .plot {
        position: relative;
        height: 140px;
        margin: var(--ha-space-1) 0 var(--ha-space-6) var(--ha-space-5);
        border-bottom: 1px solid var(--divider-color);
        color: var(--secondary-text-color);
        font-size: var(--ha-font-size-s);
        touch-action: pan-y;
        container: plot / inline-size;
      }
      .plot > *,
      .plot span {
        position: absolute;
        line-height: 1;
        white-space: nowrap;
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      polygon {
        fill: url(#bands);
        opacity: 0.16;
      }
      polyline {
        fill: none;
        stroke: url(#bands);
        stroke-width: 2.5;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .bound {
        width: 100%;
        border-top: 1px dashed var(--divider-color);
      }
      .bound span {
        right: calc(100% + 6px);
        translate: 0 -50%;
      }
      .tick {
        height: 100%;
      }
      .tick span {
        top: calc(100% + 6px);
        translate: -50%;
      }
      @container plot (max-width: 420px) {
        .minor {
          display: none;
        }
      }
      .midnight {
        border-left: 1px solid var(--divider-color);
        color: var(--primary-text-color);
      }
      .marker {
        width: 13px;
        height: 13px;
        border: 3px solid;
        border-radius: 50%;
        background: var(--card-background-color);
        translate: -50% -50%;
      }
      .credit {
        font-size: var(--ha-font-size-xs);
        text-align: end;
      }
      .credit a {
        color: inherit;
        text-decoration: none;
      }
    `,
  ];
}
