// Home Assistant's own form and Markdown elements, which it loads only on demand.

import { html, nothing } from "lit";
import type { Json } from "../hass";

const PATIENCE_MILLISECONDS = 30_000;

export interface Field {
  name: string;
  type?: string;
  required?: boolean;
  default?: unknown;
  description?: { suggested_value?: unknown };
  selector?: Json;
  /** A folded section's own fields. */
  schema?: Field[];
  expanded?: boolean;
  /** A section's answers stand beside the others. */
  flatten?: boolean;
}

interface Resolver extends HTMLElement {
  _getRoutes(panels: Json[]): { routes: Record<string, { load(): Promise<void> }> };
}

declare global {
  interface Window {
    loadCardHelpers?(): Promise<{ createCardElement(config: Json): unknown }>;
  }
}

// The Markdown card draws with one element, and its editor with the other.
async function loadThroughCard(): Promise<void> {
  if (!window.loadCardHelpers) {
    const resolver = document.createElement("partial-panel-resolver") as Resolver;
    const panel = { component_name: "lovelace", url_path: "cards" };
    await resolver._getRoutes([panel]).routes.cards!.load();
  }
  const helpers = await window.loadCardHelpers!();
  helpers.createCardElement({ type: "markdown", content: "-" });
  const card: unknown = await customElements.whenDefined("hui-markdown-card");
  await (card as { getConfigElement(): Promise<unknown> }).getConfigElement();
}

/** Resolves to whether the elements can be used. */
export async function loadNative(): Promise<boolean> {
  const loaded = () => ["ha-form", "ha-markdown"].every((x) => customElements.get(x));
  if (loaded()) return true;
  await Promise.race([
    loadThroughCard().catch(console.error),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
  ]);
  return loaded();
}

export const markdown = (text: string) =>
  text ? html`<ha-markdown breaks .content=${text}></ha-markdown>` : nothing;

const isBlank = (value: unknown) => (value ?? "") === "";

/** What a form opens with. */
export const initialAnswers = (fields: Field[]): Json =>
  Object.fromEntries(
    fields.map(({ name, schema, description, required, selector, ...field }) => [
      name,
      schema
        ? initialAnswers(schema)
        : (description?.suggested_value ??
          field.default ??
          (required && selector?.boolean ? false : undefined)),
    ]),
  );

/** The answers without the fields that were left empty. */
export const givenAnswers = (fields: Field[], answers: Json): Json =>
  Object.fromEntries(
    fields
      .filter(({ name }) => !isBlank(answers[name]))
      .map(({ name, schema }) => [
        name,
        schema ? givenAnswers(schema, answers[name] as Json) : answers[name],
      ]),
  );

/** The names of the required fields that are empty. */
export const unanswered = (fields: Field[], answers: Json): string[] =>
  fields
    .filter(({ name, required, schema }) => {
      const given = [answers[name]].flat();
      return required && !schema && given.every(isBlank);
    })
    .map(({ name }) => name);
