// Pausing a subentry, and saying what that means for its type.

import { mdiPause, mdiPlay } from "@mdi/js";
import type { Home } from "../home";
import type { Key } from "../strings/en";

const MEANINGS: Record<string, Key> = {
  garbage: "paused.garbage",
  person: "paused.person",
  care: "paused.care",
  heat: "paused.place",
  heat_room: "paused.place",
  weather_warnings: "paused.place",
  webhook: "paused.listener",
  talk: "paused.listener",
  entities: "paused.listener",
  heartbeat: "paused.listener",
};

export const pauseMeaning = ({ t }: Home, type: string) =>
  t(MEANINGS[type] ?? "paused.recipient");

/** The button that pauses or resumes. */
export const pauseToggle = (
  home: Home,
  type: string,
  { id, name, paused }: { id: string; name: string; paused: boolean | null },
) => ({
  label: home.t(paused ? "resume" : "pause", { name }),
  key: `pause ${id}`,
  look: "icon" as const,
  icon: paused ? mdiPlay : mdiPause,
  // A watch has a pause of its own, of which the family is told.
  run: () =>
    type === "care"
      ? home.command("pause_care", { watch: id, paused: !paused })
      : home.command("pause", { subentry: id, paused: !paused }),
});
