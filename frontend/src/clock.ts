// Times are shown in the home's zone, as in the spoken lines, wherever the reader is.

import type { Hass } from "./hass";

/** A Unix time, or ISO text with an offset. */
export type Moment = number | string;

const DAY = 86_400_000;

export const milliseconds = (moment: Moment) =>
  typeof moment === "number" ? moment * 1000 : Date.parse(moment);

export class Clock {
  private skew = 0;
  private readonly formats = new Map<string, Intl.DateTimeFormat>();
  private readonly relative: Intl.RelativeTimeFormat;

  constructor(
    private readonly hass: Hass,
    private readonly language: string,
  ) {
    this.relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  }

  /** Follows the server, since a phone's clock may be wrong. */
  set(serverTime: number): void {
    this.skew = serverTime * 1000 - Date.now();
  }

  /** The Unix time. */
  get now(): number {
    return (Date.now() + this.skew) / 1000;
  }

  time(moment: Moment, withSeconds = false): string {
    const chosen = this.hass.locale.time_format;
    const hourCycle = chosen === "12" ? "h12" : chosen === "24" ? "h23" : undefined;
    const second = withSeconds ? "2-digit" : undefined;
    return this.format(moment, {
      hour: "numeric",
      minute: "2-digit",
      second,
      hourCycle,
    });
  }

  /** The ISO date that a moment falls on. */
  dateOf(moment: Moment): string {
    return this.format(moment, { dateStyle: "short" }, "sv");
  }

  hourOf(moment: Moment): number {
    return Number(this.format(moment, { hour: "numeric", hourCycle: "h23" }, "en"));
  }

  /** An ISO date in words, with its year unless that is this one. */
  date(date: string): string {
    const thisYear = date.slice(0, 4) === this.dateOf(this.now).slice(0, 4);
    return this.format(date, {
      year: thisYear ? undefined : "numeric",
      month: "short",
      day: "numeric",
      weekday: "short",
      timeZone: "UTC",
    });
  }

  /** "Today", "Tomorrow", "In 3 days". */
  inDays(days: number): string {
    const text = this.words(days, "day");
    return text.charAt(0).toUpperCase() + text.slice(1);
  }

  /** A moment's day, by name where it is next to today. */
  day(moment: Moment): string {
    const date = this.dateOf(moment);
    const days = (Date.parse(date) - Date.parse(this.dateOf(this.now))) / DAY;
    return Math.abs(days) <= 1 ? this.inDays(days) : this.date(date);
  }

  /** The time, with the day unless that is today. */
  when(moment: Moment, withSeconds = false): string {
    const time = this.time(moment, withSeconds);
    const isToday = this.dateOf(moment) === this.dateOf(this.now);
    return isToday ? time : `${this.day(moment)} ${time}`;
  }

  private words(count: number, unit: Intl.RelativeTimeFormatUnit): string {
    const text = this.relative.format(count, unit);
    return this.language === "ja" ? text.replace(" ", "") : text;
  }

  private format(
    moment: Moment,
    options: Intl.DateTimeFormatOptions,
    language = this.language,
  ): string {
    const key = JSON.stringify([language, options]);
    let format = this.formats.get(key);
    if (!format) {
      const timeZone = this.hass.config.time_zone;
      format = new Intl.DateTimeFormat(language, { timeZone, ...options });
      this.formats.set(key, format);
    }
    return format.format(milliseconds(moment));
  }
}
