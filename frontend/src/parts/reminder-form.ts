// The one form that adds or changes a reminder of any kind.

import { customElement } from "lit/decorators.js";
import type { Json } from "../hass";
import type { Key } from "../strings/en";
import { LEVEL_TONES, type Level } from "./bits";
import { FormDialog } from "./form-dialog";
import type { Field } from "./native";
import { pickedOf, pickerFields, timingOf, type Picked, type Timing } from "./repeat";

const USUAL_WAIT_MINUTES = 15;

export interface Reminder extends Timing {
  id: string;
  message: string;
  title: string | null;
  status: "active" | "paused";
  next: string | null;
  in_words: Record<"ja" | "en", string> | null;
  time_zone: string | null;
  breaks: unknown[];
  level: Level;
  /** The ids of people and recipients, as is `tell`. */
  recipients: string[];
  /** Seconds. */
  confirm: number | null;
  tell: string[];
  agent: string | null;
  failures: number;
  held_for: string[];
}

export interface ReminderRequest {
  reminder?: Reminder;
  /** All who can be told, by id. */
  names: Record<string, string>;
}

const answersOf = (reminder?: Reminder): Json => ({
  ...pickedOf(reminder),
  message: reminder?.message,
  title: reminder?.title ?? undefined,
  recipients: reminder?.recipients ?? [],
  asks: Boolean(reminder?.confirm),
  confirm: reminder?.confirm ? reminder.confirm / 60 : USUAL_WAIT_MINUTES,
  tell: reminder?.tell ?? [],
  level: reminder?.level ?? "info",
  agent: reminder?.agent ?? undefined,
});

const actionFields = (answers: Json): Json => ({
  ...timingOf(answers as unknown as Picked),
  message: answers.message,
  title: answers.title ?? "",
  recipients: answers.recipients ?? [],
  confirm: answers.asks ? Math.round(Number(answers.confirm) * 60) : 0,
  tell: (answers.asks && answers.tell) || [],
  level: answers.level,
  agent: answers.agent ?? "",
});

@customElement("companion-reminder-form")
export class ReminderForm extends FormDialog {
  private request!: ReminderRequest;

  async open(request: ReminderRequest): Promise<void> {
    this.request = request;
    this.answers = answersOf(request.reminder);
    await this.show();
  }

  protected closed(): void {
    this.answers = {};
  }

  protected async submit(isOpen: () => boolean): Promise<void> {
    const { home } = this;
    const { reminder } = this.request;
    // What was not touched is not sent, so nothing is lost that the form cannot show.
    const before = reminder ? actionFields(answersOf(reminder)) : {};
    const changes = Object.entries(actionFields(this.answers)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    );
    const { next } = await home.ask<Reminder>(
      reminder ? "update_reminder" : "set_reminder",
      { id: reminder?.id, ...Object.fromEntries(changes) },
    );
    this.toast(
      next
        ? home.t("reminder.saved", { time: home.clock.when(next) })
        : home.t("saved"),
    );
    if (isOpen()) this.close();
  }

  protected frame() {
    const { t } = this.home;
    const hinted = ["recipients", "asks", "tell", "cron", "agent"];
    return {
      title: t(this.request.reminder ? "reminder.change" : "reminder.add"),
      submit: t("save"),
      body: this.form({
        fields: this.schema(),
        label: (name, section) => t(`field.${name || section}` as Key),
        helper: (name) => (hinted.includes(name) ? t(`field.${name}_hint` as Key) : ""),
        option: () => "",
      }),
    };
  }

  private schema(): Field[] {
    const { home, answers } = this;
    const { names, reminder } = this.request;
    const [timing, span] = pickerFields(home, (answers as unknown as Picked).repeat);
    const whom = (name: string): Field => {
      const ids = new Set([...Object.keys(names), ...(answers[name] as string[])]);
      const options = [...ids].map((value) => ({
        value,
        label: names[value] ?? home.t("reminder.removed"),
      }));
      return { name, selector: { select: { options, multiple: true, mode: "list" } } };
    };
    const minutes = { min: 1, max: 7 * 24 * 60, mode: "box" };
    const asking = [
      { name: "confirm", required: true, selector: { number: minutes } },
      whom("tell"),
    ];
    const levels = Object.keys(LEVEL_TONES).map((value) => ({
      value,
      label: home.option("level", value),
    }));
    const more = [
      ...span,
      { name: "level", required: true, selector: { select: { options: levels } } },
      { name: "agent", selector: { conversation_agent: {} } },
    ];
    return [
      ...(reminder?.title ? [{ name: "title", selector: { text: {} } }] : []),
      { name: "message", required: true, selector: { text: { multiline: true } } },
      ...timing,
      whom("recipients"),
      { name: "asks", selector: { boolean: {} } },
      ...(answers.asks ? asking : []),
      { name: "more", type: "expandable", flatten: true, schema: more },
    ];
  }
}
