// The heat's figures as the server gives them, and the gauge that shows one.

import { html, nothing, svg } from "lit";

export interface Estimate {
  time: string;
  wbgt: number;
  band: string;
  source: string;
}

export interface Watch {
  name: string;
  entity_id: string | null;
  now: Estimate | null;
  temperature: number | null;
  humidity: number | null;
  cold: boolean;
  danger: boolean | null;
  problem: string | null;
  data_at: number | null;
  /** There is no new data, so `now` is an hour of an earlier forecast. */
  forecast_only: boolean;
  // A room has none of these.
  today?: Estimate | null;
  tomorrow?: Estimate | null;
  hours?: Estimate[];
  official_alert?: { today: string | null; tomorrow: string | null };
}

export interface Band {
  key: string;
  from: number;
}

const COLOURS: Record<string, string> = {
  caution: "var(--light-blue-color)",
  warning: "var(--amber-color)",
  severe: "var(--orange-color)",
  danger: "var(--red-color)",
};
const [LOWEST, HIGHEST] = [18, 36];
const RADIUS = 80;
// In degrees of WBGT.
const GAP = 0.07;

export const colourOf = (band: string) => COLOURS[band] ?? "var(--disabled-color)";

function point(wbgt: number, radius = RADIUS): [number, number] {
  const share = Math.min(Math.max((wbgt - LOWEST) / (HIGHEST - LOWEST), 0), 1);
  return [-radius * Math.cos(Math.PI * share), -radius * Math.sin(Math.PI * share)];
}

export function gauge(now: Estimate | null, figure: string, bands: Band[]) {
  const arcs = bands.map(({ key, from }, index) => {
    const to = bands[index + 1]?.from ?? Infinity;
    const [x, y] = point(from, RADIUS + 22);
    return svg`
      <path
        d="M${point(from + GAP).join()} A${RADIUS},${RADIUS} 0 0 1 ${point(to - GAP).join()}"
        fill="none" stroke=${colourOf(now ? key : "")} stroke-width="14"
      />
      ${index ? svg`<text class="bound" x=${x} y=${y + 4}>${from}</text>` : nothing}`;
  });
  const [x, y] = point(now?.wbgt ?? 0);
  return html`<svg
    class="gauge"
    viewBox="-100 -112 200 124"
    role="img"
    aria-label="WBGT ${figure}"
  >
    ${arcs}
    ${now ? svg`<circle cx=${x} cy=${y} r="9" stroke=${colourOf(now.band)} />` : nothing}
    <text class="reading" y="-16">${figure}</text>
    <text class="bound" y="2">WBGT</text>
  </svg>`;
}
