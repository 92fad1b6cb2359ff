// Settings: everything that the household has added, of whatever type.

import { mdiDeleteOutline, mdiPencilOutline, mdiPlus, mdiTune } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import { Live } from "../live";
import type { Explained } from "../home";
import { chip, heading } from "../parts/bits";
import { addButtons, openFlow, OPTIONS, removeSubentry } from "../parts/flow";
import { pauseMeaning, pauseToggle } from "../parts/pause";
import { shared } from "../styles";

interface Item {
  id: string;
  name: string;
  detail: string | Explained;
  /** Null if it cannot be paused. */
  paused: boolean | null;
  /** There is a repair about it. */
  troubled: boolean;
}

interface Group {
  type: string;
  items: Item[];
}

@customElement("companion-settings")
export class SettingsView extends HomeElement {
  private readonly view = new Live<{ groups: Group[] }>(this, "settings");

  protected override render() {
    const { home } = this;
    const options = this.button({
      label: home.t("settings.options"),
      look: "tonal",
      icon: mdiTune,
      run: () => openFlow(this, { type: OPTIONS }),
    });
    return this.showing(this.view, ({ groups }) => {
      const unused = groups.filter((x) => !x.items.length).map((x) => x.type);
      return html`<div class="stack">
        <section class="card">
          ${heading(nothing, home.t("tab.settings"), home.t("settings.hint"), options)}
        </section>
        <div class="groups">
          ${groups.map((group) => (group.items.length ? this.group(group) : nothing))}
        </div>
        <section class="card" ?hidden=${!unused.length}>
          ${heading(nothing, home.t("settings.add"))}
          <div class="content">${addButtons(home, unused)}</div>
        </section>
      </div>`;
    });
  }

  private group({ type, items }: Group) {
    const word = (path: string) =>
      this.home.translated(`config_subentries.${type}.${path}`);
    const add = this.button({
      label: word("initiate_flow.user"),
      look: "icon",
      icon: mdiPlus,
      run: () => openFlow(this, { type }),
    });
    return html`<section class="card">
      ${heading(nothing, word("entry_type"), null, add)}
      <ul>
        ${repeat(
          items,
          (each) => each.id,
          (each) => this.item(type, each),
        )}
      </ul>
    </section>`;
  }

  private item(type: string, item: Item) {
    const { id, name, paused, troubled } = item;
    const { t, language } = this.home;
    const detail =
      typeof item.detail === "string" ? item.detail : item.detail?.[language];
    const repair = html`<a class="chip warning" href="/config/repairs"
      >${t("settings.troubled")}</a
    >`;
    return html`<li class="row">
      <div class="grow">
        <p class="line">${name}${paused ? chip("warning", t("paused")) : nothing}</p>
        ${detail ? html`<p class="secondary small clamp">${detail}</p>` : nothing}
        ${paused ? html`<p class="small">${pauseMeaning(this.home, type)}</p>` : nothing}
        ${troubled ? repair : nothing}
      </div>
      ${paused === null ? nothing : this.button(pauseToggle(this.home, type, item))}
      ${this.button({
        label: t("change", { name }),
        look: "icon",
        icon: mdiPencilOutline,
        run: () => openFlow(this, { type, subentry: id }),
      })}
      ${this.button({
        label: t("delete", { name }),
        key: id,
        look: "icon",
        icon: mdiDeleteOutline,
        run: () => removeSubentry(this.home, id, name),
      })}
    </li>`;
  }

  static override styles = [
    shared,
    css`
      .groups {
        columns: 360px;
        column-gap: var(--ha-space-4);
        margin-bottom: calc(-1 * var(--ha-space-4));
      }
      .groups > .card {
        margin-bottom: var(--ha-space-4);
        display: inline-block;
        width: 100%;
        vertical-align: top;
      }
      .row {
        gap: 0;
      }
    `,
  ];
}
