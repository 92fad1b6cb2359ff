// What every element is handed: the connection, the language and the home's clock.

import { Clock } from "./clock";
import type { Failure, Hass, Json } from "./hass";
import type { Key } from "./strings/en";

export const DOMAIN = "companion";
export const SETTINGS = `/config/integrations/integration/${DOMAIN}`;

const CATEGORIES = ["config_subentries", "entity", "exceptions", "options", "selector"];

/** A reason code as the server words it. */
export type Explained = Record<Home["language"], string> | null;
export type Values = Record<string, string | number | null | undefined>;

/** The card is given its own words only, which keeps it small. */
export type Words = Record<Home["language"], Partial<Record<Key, string>>>;

/** All of `hass` that changes how a page looks. */
export const looks = (hass: Hass) =>
  [
    hass.language,
    hass.locale.time_format,
    hass.config.time_zone,
    hass.themes.darkMode,
    hass.dockedSidebar,
  ].join();

const fill = (text: string, values: Values) =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) => `${values[name] ?? whole}`);

/** Outlives each `hass`, which is replaced whenever any entity changes. */
export class Home {
  readonly language: "ja" | "en";
  readonly clock: Clock;
  entryId = "";
  private translations: Record<string, string> = {};

  constructor(
    public hass: Hass,
    private readonly words: Words,
  ) {
    this.language = hass.language.startsWith("ja") ? "ja" : "en";
    this.clock = new Clock(hass, this.language);
  }

  /** Loads the integration's own translations, which entities and forms share. */
  async load(categories = CATEGORIES): Promise<void> {
    const answers = await Promise.all(
      categories.map((category) =>
        this.hass.callWS<{ resources: Record<string, string> }>({
          type: "frontend/get_translations",
          language: this.language,
          category,
          integration: [DOMAIN],
        }),
      ),
    );
    this.translations = Object.assign({}, ...answers.map((each) => each.resources));
  }

  t = (key: Key, values: Values = {}): string =>
    fill(this.words[this.language][key] ?? this.words.en[key] ?? key, values);

  /** Words a key from the server, or shows it as it is where it is free text. */
  named(group: string, name: string): string {
    const key = `${group}.${name}`;
    return key in this.words.en ? this.t(key as Key) : name;
  }

  translated(path: string, values: Values = {}): string {
    return fill(this.translations[`component.${DOMAIN}.${path}`] ?? "", values);
  }

  option(list: string, value: string): string {
    return this.translated(`selector.${list}.options.${value}`) || value;
  }

  explain(error: unknown): string {
    if (!this.hass.connection.connected) return this.t("offline");
    const failure = error as Failure;
    const path = `exceptions.${failure.translation_key}.message`;
    const values = failure.translation_placeholders ?? {};
    const reason = values[`reason_${this.language}`] ?? values.reason;
    return (
      this.translated(path, { ...values, reason }) ||
      failure.body?.message ||
      failure.message ||
      this.t("failed")
    );
  }

  command<T = void>(name: string, values: Json = {}): Promise<T> {
    return this.hass.callWS({ type: `${DOMAIN}/${name}`, ...values });
  }

  async ask<T>(service: string, data: Json): Promise<T> {
    const call = { domain: DOMAIN, service, service_data: data, return_response: true };
    return (await this.hass.callWS<{ response: T }>({ type: "call_service", ...call }))
      .response;
  }

  action(service: string, data: Json, domain = DOMAIN): Promise<unknown> {
    return this.hass.callWS({
      type: "call_service",
      domain,
      service,
      service_data: data,
    });
  }
}
