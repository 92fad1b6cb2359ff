// How each outcome of a delivery, or of wording, is shown.

import {
  mdiAlertCircleOutline,
  mdiCheck,
  mdiClockOutline,
  mdiHelpCircleOutline,
  mdiMinusCircleOutline,
} from "@mdi/js";
import type { Home } from "../home";
import { chip, type Tone } from "./bits";

const LOOKS: Record<string, [Tone, string]> = {
  queued: ["info", mdiClockOutline],
  sending: ["info", mdiClockOutline],
  delivered: ["success", mdiCheck],
  digested: ["success", mdiCheck],
  expired: ["warning", mdiAlertCircleOutline],
  unknown: ["warning", mdiHelpCircleOutline],
  failed: ["error", mdiAlertCircleOutline],
};

export function stateChip(state: string, label: string) {
  const [tone, path] = LOOKS[state] ?? ["neutral", mdiMinusCircleOutline];
  return chip(tone, label, path);
}

export interface Wording {
  name: string;
  outcome: "used" | "drafted" | "phrasebook" | "refused" | "failed";
  reason: string | null;
}

export const wordingOutcome = (
  home: Home,
  { outcome, reason }: Omit<Wording, "name">,
) => home.t(`wording.${outcome}`, { reason: reason && home.named(outcome, reason) });
