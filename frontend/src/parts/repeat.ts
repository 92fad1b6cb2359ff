// The plain picker for a reminder's time, and the actions' fields that it stands for.

import type { Json } from "../hass";
import type { Home } from "../home";
import type { Field } from "./native";

const REPEATS = [
  "once",
  "daily",
  "weekly",
  "monthly",
  "nth",
  "yearly",
  "cron",
] as const;
type Repeat = (typeof REPEATS)[number];
const UNITS: Partial<Record<Repeat, string>> = {
  daily: "days",
  weekly: "weeks",
  monthly: "months",
  nth: "months",
};
const DAYS = ["every_day", "weekdays", "weekends", "working_days", "rest_days"];
const WEEKDAYS = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];
const LAST = "L";

/** When a stored reminder fires. */
export interface Timing {
  at: string | null;
  cron: string | null;
  /** Its times of day, where they are few and all on the same `dates`. */
  times: string[] | null;
  /** The last three fields of its cron expressions. */
  dates: string | null;
  days: string | null;
  every: number | null;
  unit: string | null;
  start: string | null;
  until: string | null;
}

export interface Picked {
  repeat: Repeat;
  at?: string;
  times?: string[];
  weekdays?: string[];
  weeks?: string[];
  month_days?: string[];
  month?: string;
  cron?: string;
  days?: string;
  every?: number;
  start?: string;
  until?: string;
}

const upTo = (last: number) =>
  Array.from({ length: last }, (_, index) => `${index + 1}`);
const unique = (values: string[]) => [...new Set(values)];

/** Reads the last three fields of a cron expression, if the picker can say them. */
function readDates(dates: string): Picked | undefined {
  const [days = "", month = "", named = ""] = dates.split(" ");
  const week = named.replace(/[A-Z]{3}/g, (name) => `${WEEKDAYS.indexOf(name)}`);
  const listOf = (item: string, text: string) =>
    new RegExp(`^${item}(,${item})*$`).test(text);
  if (dates === "* * *") return { repeat: "daily" };
  if (week === "*" && listOf("([1-9]\\d?|L)", days)) {
    const month_days = days.split(",");
    if (month === "*") return { repeat: "monthly", month_days };
    return /^[1-9]\d?$/.test(month)
      ? { repeat: "yearly", month, month_days }
      : undefined;
  }
  if (days !== "*" || month !== "*") return undefined;
  const items = unique(week.split(","));
  if (listOf("[0-7](-[0-7])?", week)) {
    const weekdays = items.flatMap((item) =>
      ["0", ...upTo(7)].filter((day) => day >= item[0]! && day <= item.at(-1)!),
    );
    return { repeat: "weekly", weekdays: unique(weekdays.map((x) => `${+x % 7}`)) };
  }
  const weekdays = unique(items.map((item) => item[0]!));
  const weeks = unique(items.map((item) => item.at(-1)!));
  return listOf("[0-6](#[1-5]|L)", week) &&
    items.length === weekdays.length * weeks.length
    ? { repeat: "nth", weekdays, weeks }
    : undefined;
}

/** Returns the picker as it opens, for a stored reminder or a new one. */
export function pickedOf(timing?: Timing): Picked {
  const usual = { times: ["08:00"], days: "every_day", every: 1 };
  if (!timing?.cron) return { ...usual, repeat: "once", at: timing?.at?.slice(0, 16) };
  const read = timing.times && timing.dates ? readDates(timing.dates) : undefined;
  const fits = read && (timing.every === 1 || UNITS[read.repeat] === timing.unit);
  return {
    ...usual,
    ...(fits
      ? { ...read, times: timing.times!, every: timing.every! }
      : { repeat: "cron" }),
    cron: timing.cron,
    days: timing.days!,
    start: timing.start ?? undefined,
    until: timing.until?.slice(0, 10),
  };
}

function writeDates({ repeat, weekdays = [], weeks = [], month_days, month }: Picked) {
  if (repeat === "daily") return "* * *";
  if (repeat === "weekly") return `* * ${[...weekdays].sort()}`;
  if (repeat !== "nth") return `${month_days} ${repeat === "yearly" ? month : "*"} *`;
  const rank = (week: string) => (week === LAST ? LAST : `#${week}`);
  return `* * ${weekdays.flatMap((day) => weeks.map((week) => day + rank(week)))}`;
}

/** Returns the fields of `set_reminder` that say when. */
export function timingOf(picked: Picked): Json {
  const { repeat, at, times = [], days, every = 1, start = "", until = "" } = picked;
  if (repeat === "once") return { at };
  if (repeat === "cron") return { cron: picked.cron, days, start, until };
  const cron = times.filter(Boolean).map((time) => {
    const [hour, minute] = time.split(":").map(Number);
    return `${minute} ${hour} ${writeDates(picked)}`;
  });
  const unit = UNITS[repeat];
  return { cron, days, start, until, every: unit ? every : 1, unit };
}

/** Returns the picker's fields: those in sight, and those for a folded section. */
export function pickerFields(home: Home, repeat: Repeat): [Field[], Field[]] {
  const { t, language } = home;
  const select = (name: string, options: string[][], more: Json = {}): Field => ({
    name,
    required: true,
    selector: {
      select: {
        options: options.map(([value, label]) => ({ value, label })),
        mode: "dropdown",
        ...more,
      },
    },
  });
  const typed = (name: string, text: Json, required = true): Field => ({
    name,
    required,
    selector: { text },
  });
  const inWords = (options: Intl.DateTimeFormatOptions, month: number, day: number) =>
    new Date(2023, month, day).toLocaleDateString(language, options);
  const several = { multiple: true, mode: "list" };
  // 2023 began on a Sunday.
  const weekdays = select(
    "weekdays",
    upTo(7).map((x) => [`${+x % 7}`, inWords({ weekday: "long" }, 0, +x + 1)]),
    several,
  );
  const weeks = select(
    "weeks",
    [...upTo(5), LAST].map((x) => [x, home.named("week", x)]),
    several,
  );
  const monthDays = select(
    "month_days",
    [
      ...upTo(31).map((x) => [x, inWords({ day: "numeric" }, 0, +x)]),
      [LAST, t("repeat.last_day")],
    ],
    { multiple: true },
  );
  const month = select(
    "month",
    upTo(12).map((x) => [x, inWords({ month: "long" }, +x - 1, 1)]),
  );
  const times = typed("times", { type: "time", multiple: true });
  const own = {
    once: [typed("at", { type: "datetime-local" })],
    daily: [times],
    weekly: [weekdays, times],
    monthly: [monthDays, times],
    nth: [weeks, weekdays, times],
    yearly: [month, monthDays, times],
    cron: [typed("cron", {})],
  }[repeat];
  const kind = select(
    "repeat",
    REPEATS.map((x) => [x, t(`repeat.${x}`)]),
  );
  if (repeat === "once") return [[kind, ...own], []];
  const unit = UNITS[repeat];
  const pace = { min: 1, max: 366, mode: "box" };
  const every = unit && {
    name: "every",
    selector: { number: { ...pace, unit_of_measurement: home.named("every", unit) } },
  };
  return [
    [kind, ...own],
    [
      select(
        "days",
        DAYS.map((x) => [x, home.option("reminder_days", x)]),
      ),
      ...(every ? [every] : []),
      typed("start", { type: "date" }, false),
      typed("until", { type: "date" }, false),
    ],
  ];
}
