// First run: the town, a recipient and the automations, in that order.

import { mdiCheck, mdiMapMarkerOutline, mdiPencilOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HomeElement } from "../element";
import { navigate, type Json } from "../hass";
import { DOMAIN, SETTINGS } from "../home";
import { Live } from "../live";
import { alert, chip, disc, heading, icon, valueOf } from "../parts/bits";
import { addButtons, openFlow } from "../parts/flow";
import type { Key } from "../strings/en";
import { shared } from "../styles";

const LOAD_MILLISECONDS = 10_000;

interface Blueprint {
  name: string;
  needs_choices: boolean;
  phone_input: string | null;
  phone_in_list: boolean;
  use_blueprint: { path: string; input: Json };
  automation: { entity_id: string; id: string | null; on: boolean } | null;
}

interface FirstRun {
  garbage: string[];
  recipients: string[];
  recipient_types: string[];
  heat: string[];
  warnings: string[];
  phones: { id: string; name: string }[];
  blueprints: Blueprint[];
}

const editor = (id: string) => `/config/automation/edit/${encodeURIComponent(id)}`;

@customElement("companion-first-run")
export class FirstRunView extends HomeElement {
  /** An automation was saved, and Home Assistant did not load it. */
  @state() private unloaded = false;
  /** By blueprint, the phone that was picked for it. */
  @state() private picked: Record<string, string> = {};
  private readonly progress = new Live<FirstRun>(this, "first_run");

  protected override render() {
    const { home } = this;
    const { t } = home;
    return this.showing(this.progress, (data) => {
      const { garbage, recipients, heat, blueprints } = data;
      const reminded = blueprints[0]?.automation?.on ?? false;
      const ready = garbage.length > 0 && recipients.length > 0 && reminded;
      return html`<div class="stack">
        <div class="welcome">
          <h2>${t(ready ? "setup.ready" : "setup.welcome")}</h2>
          <p class="secondary">
            ${t(ready ? "setup.ready_hint" : "setup.welcome_hint")}
          </p>
        </div>
        ${this.step(1, garbage.length > 0, "setup.town", garbage, this.town(garbage))}
        ${this.step(2, recipients.length > 0, "setup.recipient", recipients, addButtons(home, data.recipient_types))}
        <section class="card">
          ${heading(this.mark(3, reminded), t("setup.automations"), t("setup.automations_hint"))}
          ${this.unloaded ? html`<div class="notice">${alert("error", t("setup.unloaded"))}</div>` : nothing}
          <ul>
            ${blueprints.filter(({ name }) => name !== "school_warning" || data.warnings.length).map((blueprint) => this.blueprint(blueprint))}
          </ul>
        </section>
        ${this.step("+", heat.length > 0, "setup.heat", heat, addButtons(home, ["heat", "heat_room"]))}
        <div class="line ending">
          <a class="button" href=${SETTINGS}>${t("setup.all_settings")}</a>
          <a class="button ${ready ? "filled" : ""}" href="/${DOMAIN}/today"
            >${t("setup.finish")}</a
          >
        </div>
      </div>`;
    });
  }

  private mark(number: number | string, done: boolean) {
    return done
      ? html`${disc(mdiCheck, "success")}<span class="unseen"
            >${this.home.t("done")}</span
          >`
      : html`<span class="disc info">${number}</span>`;
  }

  private step(
    number: number | string,
    done: boolean,
    title: "setup.town" | "setup.recipient" | "setup.heat",
    names: string[],
    buttons: unknown,
  ) {
    const { t } = this.home;
    return html`<section class="card">
      ${heading(this.mark(number, done), t(title), done ? names.join(" / ") : t(`${title}_hint`))}
      <div class="content">${buttons}</div>
    </section>`;
  }

  private town(categories: string[]) {
    const { t } = this.home;
    return html`<div class="line">
      ${this.button({
        label: t("setup.pick_town"),
        look: categories.length ? "tonal" : "filled",
        icon: mdiMapMarkerOutline,
        run: () => openFlow(this, { type: "garbage_feed" }),
      })}
      ${this.button({
        label: t("setup.type_rules"),
        run: () => openFlow(this, { type: "garbage" }),
      })}
    </div>`;
  }

  private blueprint(blueprint: Blueprint) {
    const { t } = this.home;
    const { name, automation, needs_choices } = blueprint;
    const title = t(`blueprint.${name}` as Key);
    const needsPhone = blueprint.phone_input !== null && !automation;
    const turnOn = this.button({
      label: t(needs_choices && !automation ? "setup.choose" : "setup.turn_on"),
      key: name,
      look: "tonal",
      disabled: needsPhone && !this.picked[name],
      run: () =>
        automation
          ? this.home.action(
              "turn_on",
              { entity_id: automation.entity_id },
              "automation",
            )
          : this.create(blueprint, title),
    });
    return html`<li class="row">
      <div class="grow">
        <h3>${title}</h3>
        <p class="secondary small">${t(`blueprint.${name}_hint` as Key)}</p>
        ${needsPhone ? this.phonePicker(name) : nothing}
      </div>
      ${automation?.on ? chip("success", t("setup.on"), mdiCheck) : turnOn}
      ${
        automation?.id
          ? html`<a
              class="button icon"
              href=${editor(automation.id)}
              title=${t("setup.edit", { name: title })}
              aria-label=${t("setup.edit", { name: title })}
              >${icon(mdiPencilOutline)}</a
            >`
          : nothing
      }
    </li>`;
  }

  private phonePicker(blueprint: string) {
    const { t } = this.home;
    const { phones } = this.progress.data!;
    if (!phones.length)
      return html`<p class="secondary small">${t("setup.no_phone")}</p>`;
    const pick = (event: Event) =>
      (this.picked = { ...this.picked, [blueprint]: valueOf(event) });
    return html`<label class="field">
      <span>${t("setup.phone")}</span>
      <select @change=${pick}>
        <option value=""></option>
        ${phones.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
      </select>
    </label>`;
  }

  private async create(blueprint: Blueprint, title: string): Promise<void> {
    const { name, use_blueprint, needs_choices, phone_input } = blueprint;
    const picked = blueprint.phone_in_list ? [this.picked[name]] : this.picked[name];
    const phone = phone_input && { [phone_input]: picked };
    // A fixed id, so that a second click makes no second automation.
    const id = `${DOMAIN}_${name}`;
    await this.home.hass.callApi("POST", `config/automation/config/${id}`, {
      alias: `Companion: ${title}`,
      use_blueprint: { ...use_blueprint, input: { ...use_blueprint.input, ...phone } },
    });
    this.unloaded = !(await this.loads(name));
    if (needs_choices && !this.unloaded) navigate(editor(id));
  }

  private async loads(name: string): Promise<boolean> {
    const deadline = Date.now() + LOAD_MILLISECONDS;
    while (Date.now() < deadline && this.isConnected) {
      const { blueprints } = this.progress.data!;
      if (blueprints.some((each) => each.name === name && each.automation)) return true;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return !this.isConnected;
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 720px;
        margin: 0 auto;
      }
      .welcome {
        padding: var(--ha-space-2) var(--ha-space-1) 0;
      }
      .welcome h2 {
        font-size: var(--ha-font-size-2xl);
        font-weight: var(--ha-font-weight-normal);
      }
      .disc {
        font-size: var(--ha-font-size-l);
        font-weight: var(--ha-font-weight-medium);
      }
      .notice {
        padding: 0 var(--ha-space-4);
      }
      .row .icon {
        margin: 0 calc(-1 * var(--ha-space-2));
      }
      .field {
        margin: var(--ha-space-1) 0;
      }
      .ending {
        justify-content: space-between;
      }
      @container panel (min-width: 600px) {
        .content,
        .row {
          padding-left: 68px;
        }
      }
    `,
  ];
}
