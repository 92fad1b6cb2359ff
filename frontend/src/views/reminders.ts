// Reminders: all that wait, the paused ones too, and the ways to change them.

import {
  mdiDeleteOutline,
  mdiPause,
  mdiPencilOutline,
  mdiPlay,
  mdiPlus,
  mdiSkipNextOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import { fire } from "../hass";
import { Live } from "../live";
import { chip, disc, dotted, heading, KIND_ICONS } from "../parts/bits";
import type { Reminder } from "../parts/reminder-form";
import { heldByPause } from "../today/held";
import { shared } from "../styles";

const PAGE_LENGTH = 50;
const NAME_LENGTH = 40;

interface Reminders {
  reminders: Reminder[];
  count: number;
  names: Record<string, string>;
}

@customElement("companion-reminders")
export class RemindersView extends HomeElement {
  @state() private limit = PAGE_LENGTH;
  private readonly view = new Live<Reminders>(this, "reminders", () => ({
    limit: this.limit,
  }));

  protected override render() {
    const { t } = this.home;
    return this.showing(this.view, ({ reminders, count, names }) => {
      const add = this.button({
        label: t("add"),
        look: "filled",
        icon: mdiPlus,
        run: () => fire(this, "edit-reminder", { names }),
      });
      const rest = count - reminders.length;
      const more = this.button({
        label: t("more", { count: rest }),
        run: () => void (this.limit += PAGE_LENGTH),
      });
      return html`<section class="card">
        ${heading(disc(KIND_ICONS.reminder), t("tab.reminders"), count ? null : t("reminder.none"), add)}
        <ul>
          ${repeat(
            reminders,
            (each) => each.id,
            (each) => this.reminder(each, names),
          )}
        </ul>
        ${rest > 0 ? html`<footer>${more}</footer>` : nothing}
      </section>`;
    });
  }

  private reminder(reminder: Reminder, names: Reminders["names"]) {
    const { t, clock, language } = this.home;
    const { id, title, message, status, next, at, cron, confirm: wait } = reminder;
    const name = (title ?? message).slice(0, NAME_LENGTH);
    const paused = status === "paused";
    const listed = (ids: string[]) =>
      ids.map((each) => names[each] ?? t("reminder.removed")).join(" / ");
    const act = (verb: "pause" | "resume" | "skip" | "delete", icon: string) =>
      this.button({
        label: t(verb === "skip" ? "reminder.skip" : verb, { name }),
        key: `${verb} ${id}`,
        look: "icon",
        icon,
        run: () =>
          (verb !== "delete" || confirm(t("really_delete", { name }))) &&
          this.home.action(`${verb}_reminder`, { id }),
      });
    const when = dotted(
      reminder.in_words?.[language],
      reminder.time_zone,
      cron
        ? next && t("reminder.next", { time: clock.when(next) })
        : at && clock.when(at),
    );
    const who = dotted(
      listed(reminder.recipients),
      wait !== null && t("reminder.asks", { minutes: Math.ceil(wait / 60) }),
      reminder.tell.length > 0 && t("reminder.tells", { names: listed(reminder.tell) }),
      reminder.agent,
    );
    return html`<li class="row">
      <div class="grow">
        ${title ? html`<h3>${title}</h3>` : nothing}
        <p class="clamp">${message}</p>
        <p class="line secondary small">
          ${paused ? chip("neutral", t("reminder.paused"), mdiPause) : nothing}
          ${cron || at ? nothing : chip("warning", t("reminder.no_time"))}
          ${reminder.failures ? chip("error", t("reminder.failed")) : nothing} ${when}
        </p>
        <p class="secondary small">${who}</p>
        ${paused ? nothing : heldByPause(this.home, reminder)}
      </div>
      <div class="actions">
        ${(paused && (cron || at)) || reminder.breaks.length ? act("resume", mdiPlay) : nothing}
        ${cron && !paused ? act("skip", mdiSkipNextOutline) : nothing}
        ${paused ? nothing : act("pause", mdiPause)}
        ${this.button({
          label: t("change", { name }),
          look: "icon",
          icon: mdiPencilOutline,
          run: () => fire(this, "edit-reminder", { reminder, names }),
        })}
        ${act("delete", mdiDeleteOutline)}
      </div>
    </li>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 840px;
        margin: 0 auto;
      }
      .row {
        flex-wrap: wrap;
        justify-content: end;
        row-gap: 0;
      }
      .row > .grow {
        flex-basis: 16em;
      }
      .actions {
        display: flex;
      }
    `,
  ];
}
