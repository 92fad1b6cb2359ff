// First run: from the town to tomorrow's briefing, heard as a test.

import {
  mdiCheck,
  mdiMapMarkerOutline,
  mdiPencilOutline,
  mdiPlus,
  mdiSendOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import { navigate, type Json } from "../hass";
import { DOMAIN, SETTINGS } from "../home";
import { Live } from "../live";
import { alert, chip, disc, dotted, heading, icon, valueOf } from "../parts/bits";
import { addButtons, openFlow } from "../parts/flow";
import "../parts/test-result";
import type { Key } from "../strings/en";
import { shared } from "../styles";

const LOAD_MILLISECONDS = 10_000;

interface Blueprint {
  name: string;
  needs_choices: boolean;
  phone_input: string | null;
  phone_in_list: boolean;
  use_blueprint: { path: string; input: Json };
  /** Its switches, if all of them are off. */
  switched_off: string[];
  automation: { entity_id: string; id: string | null; on: boolean } | null;
}

interface Offer {
  kind: "person" | "phone" | "speaker" | "calendar" | "weather" | "room";
  id: string;
  name: string;
  detail: string | null;
}

interface Refusal {
  type: string;
  errors: string[];
  placeholders: Record<string, string> | null;
}

type Step = "town" | "people" | "recipient" | "style" | "home" | "test";

interface FirstRun {
  paused: string[];
  people: string[];
  listeners: { id: string; name: string }[];
  style: string;
  styles: string[];
  calendars: string[];
  weather: string | null;
  offers: Offer[];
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
  /** The latest test briefing. */
  @state() private tested?: { id: string; text: string };
  private readonly progress = new Live<FirstRun>(this, "first_run");

  protected override render() {
    const { home } = this;
    const { t } = home;
    return this.showing(this.progress, (data) => {
      const { garbage, recipients, heat, blueprints } = data;
      const reminded = blueprints[0]?.automation?.on ?? false;
      const atHome = [
        ...data.calendars,
        ...(data.weather ? [data.weather] : []),
        ...heat,
      ];
      const ready = garbage.length > 0 && recipients.length > 0 && reminded;
      return html`<div class="stack">
        <div class="welcome">
          <h2>${t(ready ? "setup.ready" : "setup.welcome")}</h2>
          <p class="secondary">
            ${t(ready ? "setup.ready_hint" : "setup.welcome_hint")}
          </p>
        </div>
        ${data.paused.length ? alert("warning", t("card.paused", { names: data.paused.join(" / ") })) : nothing}
        ${this.step(1, "town", [...garbage, ...data.warnings], [this.town(garbage), this.warnings(data.warnings)], garbage.length > 0)}
        ${this.step(2, "people", data.people, [this.offers("person"), addButtons(home, ["person"])])}
        ${this.step(3, "recipient", recipients, [this.offers("phone", "speaker"), addButtons(home, data.recipient_types)])}
        ${this.step(4, "style", [], this.styles(data), false)}
        ${this.step(5, "home", atHome, [this.offers("calendar", "weather", "room"), addButtons(home, ["heat", "heat_room"])])}
        ${this.step(6, "test", [], this.test(data), false)}
        <section class="card">
          ${heading(this.mark(7, reminded), t("setup.automations"), t("setup.automations_hint"))}
          ${this.unloaded ? html`<div class="notice">${alert("error", t("setup.unloaded"))}</div>` : nothing}
          <ul>
            ${blueprints.filter(({ name }) => name !== "school_warning" || data.warnings.length).map((blueprint) => this.blueprint(blueprint))}
          </ul>
        </section>
        <p class="secondary">${t("setup.card")}</p>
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
    number: number,
    step: Step,
    names: string[],
    content: unknown,
    done = names.length > 0,
  ) {
    const { t } = this.home;
    const subtitle = done ? names.join(" / ") : t(`setup.${step}_hint`);
    return html`<section class="card">
      ${heading(this.mark(number, done), t(`setup.${step}`), subtitle)}
      <div class="content stack tight">${content}</div>
    </section>`;
  }

  private offers(...kinds: Offer["kind"][]) {
    const { t } = this.home;
    const offers = this.progress.data!.offers.filter(({ kind }) =>
      kinds.includes(kind),
    );
    if (!offers.length) return nothing;
    return html`<ul>
      ${repeat(
        offers,
        ({ id }) => id,
        ({ kind, id, name, detail }) =>
          html`<li class="line offer">
            <div class="grow">
              <h3>${name}</h3>
              <p class="secondary small">${dotted(t(`offer.${kind}`), detail)}</p>
            </div>
            ${this.button({ label: t("setup.add"), key: id, look: "filled", icon: mdiPlus, run: () => this.take(id) })}
          </li>`,
      )}
    </ul>`;
  }

  private async take(offer: string): Promise<void> {
    const { home } = this;
    const { refused } = await home.command<{ refused: Refusal | null }>("take_offer", {
      offer,
    });
    if (!refused) return;
    const path = `config_subentries.${refused.type}.error.${refused.errors[0]}`;
    throw new Error(home.translated(path, refused.placeholders ?? {}));
  }

  private styles({ style: chosen, styles }: FirstRun) {
    const { home } = this;
    return styles.map(
      (style) =>
        html`<button
          class="button choice ${style === chosen ? "tonal" : ""}"
          aria-pressed=${style === chosen}
          @click=${() => this.attempt(style, () => home.command("choose_style", { style }))}
        >
          ${icon(style === chosen ? mdiCheck : "")}${home.option("style", style)}
        </button>`,
    );
  }

  private test({ listeners, weather }: FirstRun) {
    const { home, tested } = this;
    const send = async (recipient: string) => {
      this.tested = await home.command("test_briefing", { recipient });
    };
    return html`<div class="line">
        ${listeners.map(({ id, name }) =>
          this.button({
            label: home.t("setup.send_to", { name }),
            key: id,
            look: "filled",
            icon: mdiSendOutline,
            run: () => send(id),
          }),
        )}
      </div>
      ${weather ? nothing : html`<p class="secondary small">${home.t("setup.open_meteo")}</p>`}
      ${
        tested
          ? html`<p class="well text">${tested.text}</p>
              <companion-test-result
                .home=${home}
                .notice=${tested.id}
              ></companion-test-result>`
          : nothing
      }`;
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

  private warnings(areas: string[]) {
    const { t } = this.home;
    if (areas.length) return nothing;
    return html`<div class="line offer">
      <div class="grow">
        <h3>${t("offer.warnings")}</h3>
        <p class="secondary small">${t("offer.warnings_hint")}</p>
      </div>
      ${this.button({
        label: t("setup.add"),
        key: "warnings",
        look: "filled",
        icon: mdiPlus,
        run: () => openFlow(this, { type: "weather_warnings", withDefaults: true }),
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
      run: async () => {
        const off = [...blueprint.switched_off];
        if (automation) off.push(automation.entity_id);
        for (const entity_id of off) {
          await this.home.action("turn_on", { entity_id }, entity_id.split(".")[0]);
        }
        if (!automation) await this.create(blueprint, title);
      },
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
      .offer {
        padding-bottom: var(--ha-space-2);
      }
      .button.choice {
        justify-content: start;
        padding: var(--ha-space-2) var(--ha-space-3);
        text-align: start;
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
