// What the views `today`, `card` and `events` send.

import type { Explained } from "../home";
import type { Level } from "../parts/bits";
import type { Band, Watch } from "../parts/wbgt";

export interface Category {
  name: string;
  colour: string;
  note: string | null;
  deadline: string | null;
  night: boolean;
  turn: string | null;
  paused: boolean;
  out: boolean;
  at: number | null;
  by: string | null;
}

export interface Collection {
  date: string;
  categories: Category[];
}

export interface Fault {
  topic: string;
  text: string;
  level: Level;
  since: string;
  acknowledged: boolean;
  snoozed_until: string | null;
}

export interface Reminder {
  id: string;
  name: string;
  next: number | null;
  repeats: Explained;
  needs_time: boolean;
  held_for: string[];
  /** All whom it was for have been deleted. */
  orphaned: boolean;
  agent: boolean;
  for: string[];
}

export interface Question {
  id: string;
  name: string;
  due: number;
  for: string[];
  urgent: boolean;
  outcome: "answered" | "unanswered" | "unasked" | null;
  closed: number | null;
  by: string | null;
}

export interface Warning {
  place: string;
  name: string;
  river: string | null;
  grade: "advisory" | "warning" | "danger" | "emergency";
  since: string;
}

export interface DayEvent {
  date: string;
  text: string | null;
  time?: number | null;
  missing: boolean;
}

export interface Care {
  id: string;
  person: string;
  state: "watching" | "out" | "away" | "paused" | "asking" | "told" | "blind";
  last_sign: string | null;
  paused_since: string | null;
  dead_sensors: string[];
}

export interface Parts {
  care?: Care[];
  warnings: {
    warnings: Warning[];
    places: string[];
    unknown: string[];
    last_read: Record<string, number | null>;
    attribution: string;
  };
  garbage: { days: Collection[]; unknown: string[]; credits: string[] };
  heat: {
    places: Watch[];
    rooms: Watch[];
    bands: Band[];
    failed: string[];
    paused: string[];
  };
  faults: { count: number; newest: Fault[] };
  reminders: { count: number; rows: Reminder[]; entity_id: string | null };
  paused: string[];
  questions: Question[];
  hush: { speakers: number; hushed: number; until: number | null };
}

/** A part is null if it could not be read. */
export type Today = { may_act: boolean } & {
  [Part in keyof Parts]: Parts[Part] | null;
};
