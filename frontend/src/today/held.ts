// Saying that a reminder will not be heard, since whom it is for is paused.

import { nothing } from "lit";
import type { HomeElement } from "../element";
import { alert } from "../parts/bits";

export const heldByPause = (
  { t }: HomeElement["home"],
  { held_for }: { held_for: string[] },
) =>
  held_for.length
    ? alert("warning", t("reminders.held", { names: held_for.join(" / ") }))
    : nothing;
