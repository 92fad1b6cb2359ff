// What must be said beside a place's or a room's figures.

import type { Home } from "../home";
import type { Tone } from "../parts/bits";
import type { Watch } from "../parts/wbgt";

const STALE_SECONDS = 30 * 60;

export const sensorState = (home: Home, sensor: string, state: string) =>
  home.translated(`entity.sensor.${sensor}.state.${state}`);

/** The time of figures that are no longer new. */
export function heatAge({ t, clock }: Home, { data_at, problem }: Watch) {
  if (!data_at) return null;
  const stale = problem || clock.now - data_at > STALE_SECONDS;
  return stale ? t("heat.as_of", { time: clock.when(data_at) }) : null;
}

export function heatNotes(home: Home, watch: Watch): [Tone, string][] {
  const { t, clock } = home;
  const { problem, danger, now, official_alert: official } = watch;
  const notes: [Tone, string][] = [];
  [official?.today, official?.tomorrow].forEach((issued, days) => {
    if (!issued || issued === "none") return;
    const name = sensorState(home, "official_heat_alert", issued);
    notes.push(["error", `${clock.inDays(days)}: ${name}`]);
  });
  if (danger && !now) notes.push(["error", t("heat.still_danger")]);
  if (problem) notes.push(["warning", sensorState(home, "heat_data", problem)]);
  if (now && watch.forecast_only) {
    notes.push(["warning", t("heat.forecast_only", { time: clock.when(now.time) })]);
  }
  return notes;
}
