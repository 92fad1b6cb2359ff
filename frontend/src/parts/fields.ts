// A flow's fields as plain form controls, and their answers read back.

import { html, nothing } from "lit";
import type { Json } from "../hass";
import type { Home } from "../home";
import { markdown } from "./markdown";

interface Option {
  value: string;
  label: string;
}

interface EntityFilter {
  domain?: string | string[];
  device_class?: string | string[];
  integration?: string;
}

interface Selector {
  text?: { type?: string; multiline?: boolean };
  number?: { min?: number; max?: number; unit_of_measurement?: string };
  time?: object;
  boolean?: object;
  file?: { accept: string };
  entity?: EntityFilter & {
    filter?: EntityFilter[];
    exclude_entities?: string[];
    multiple?: boolean;
  };
  select?: {
    options: (string | Option)[];
    translation_key?: string;
    multiple?: boolean;
    custom_value?: boolean;
  };
}

export interface Field {
  name: string;
  required?: boolean;
  default?: unknown;
  description?: { suggested_value?: unknown };
  selector?: Selector;
  /** A folded section's own fields. */
  schema?: Field[];
}

/** Looks up a text of the step, by its path. */
export type Wording = (path: string) => string;

const DRAWN = ["text", "number", "time", "boolean", "file", "entity", "select"];

const isDrawn = ({ selector = {} }: Field) => DRAWN.some((type) => type in selector);
const initial = (field: Field) => field.description?.suggested_value ?? field.default;
const isMultiple = ({ select, entity }: Selector) => (select ?? entity)?.multiple;

/** Whether some field, such as a map, is only on Home Assistant's own form. */
export const hasHidden = (fields: Field[]): boolean =>
  fields.some((field) => (field.schema ? hasHidden(field.schema) : !isDrawn(field)));

export function drawFields(
  home: Home,
  fields: Field[],
  word: Wording,
  errors: Record<string, string> = {},
): unknown[] {
  return fields.map((field) => {
    const { name, schema } = field;
    if (schema) {
      const inner: Wording = (path) => word(`sections.${name}.${path}`);
      return html`<details>
        <summary>${inner("name")}</summary>
        <div class="stack">${drawFields(home, schema, inner)}</div>
      </details>`;
    }
    if (!isDrawn(field)) return nothing;
    return html`<div>
      ${control(home, field, word(`data.${name}`) || name)}
      ${errors[name] ? html`<div class="hint wrong" role="alert">${markdown(errors[name])}</div>` : nothing}
      <div class="hint secondary">${markdown(word(`data_description.${name}`))}</div>
    </div>`;
  });
}

function control(home: Home, field: Field, label: string) {
  const { name, selector = {} } = field;
  const value = initial(field);
  if (selector.boolean) return checkbox(name, { value: "on", label }, value === true);
  if (isMultiple(selector)) {
    const chosen = (value ?? []) as string[];
    return html`<fieldset>
      <legend class="secondary small">${label}</legend>
      ${options(home, selector).map((each) => checkbox(name, each, chosen.includes(each.value)))}
    </fieldset>`;
  }
  return html`<label class="field">
    <span>${label}${field.required ? "*" : ""}</span>
    ${input(home, field, `${value ?? ""}`)}
  </label>`;
}

const checkbox = (name: string, { value, label }: Option, checked: boolean) =>
  html`<label class="check">
    <input type="checkbox" name=${name} value=${value} ?checked=${checked} />${label}
  </label>`;

function input(home: Home, { name, required, selector = {} }: Field, value: string) {
  const { text, number, time, file, select, entity } = selector;
  if (text?.multiline) {
    return html`<textarea
      name=${name}
      rows="3"
      ?required=${required}
      .value=${value}
    ></textarea>`;
  }
  const choices = select || entity ? options(home, selector) : [];
  if (entity || (select && !select.custom_value)) {
    const known = choices.some((each) => each.value === value);
    return html`<select name=${name} ?required=${required}>
      ${required && value ? nothing : html`<option value=""></option>`}
      ${known || !value ? nothing : html`<option selected>${value}</option>`}
      ${choices.map(
        (each) =>
          html`<option value=${each.value} ?selected=${each.value === value}>
            ${each.label}
          </option>`,
      )}
    </select>`;
  }
  const hidden = text?.type === "password";
  const type = file
    ? "file"
    : number
      ? "number"
      : time
        ? "time"
        : hidden
          ? "password"
          : "text";
  return html`<input
      name=${name}
      type=${type}
      value=${file ? nothing : value}
      ?required=${required}
      autocomplete=${hidden ? "new-password" : "off"}
      autocapitalize="off"
      step=${number ? "any" : nothing}
      min=${number?.min ?? nothing}
      max=${number?.max ?? nothing}
      accept=${file?.accept ?? nothing}
      list=${select ? `${name}-choices` : nothing}
    /><datalist id="${name}-choices">
      ${choices.map((each) => html`<option value=${each.value}>${each.label}</option>`)}
    </datalist>`;
}

function options(home: Home, { select, entity }: Selector): Option[] {
  if (select) {
    const list = select.translation_key;
    return select.options.map((each) =>
      typeof each === "string"
        ? { value: each, label: list ? home.option(list, each) : each }
        : each,
    );
  }
  const { states, entities } = home.hass;
  const allows = (wanted: string | string[] | undefined, actual = "") =>
    wanted === undefined || [wanted].flat().includes(actual);
  return Object.values(states)
    .filter(
      ({ entity_id, attributes }) =>
        !entity!.exclude_entities?.includes(entity_id) &&
        (entity!.filter ?? [entity!]).some(
          (filter) =>
            allows(filter.domain, entity_id.split(".")[0]) &&
            allows(filter.device_class, attributes.device_class) &&
            allows(filter.integration, entities[entity_id]?.platform),
        ),
    )
    .map(({ entity_id, attributes }) => ({
      value: entity_id,
      label: attributes.friendly_name ?? entity_id,
    }))
    .sort((one, other) => one.label.localeCompare(other.label, home.language));
}

export async function readAnswers(
  home: Home,
  fields: Field[],
  form: FormData,
): Promise<Json> {
  const answers: Json = {};
  for (const field of fields) {
    answers[field.name] = field.schema
      ? await readAnswers(home, field.schema, form)
      : await readAnswer(home, field, form);
  }
  return answers;
}

async function readAnswer(home: Home, field: Field, form: FormData): Promise<unknown> {
  const { name, selector = {} } = field;
  const value = form.get(name);
  if (!isDrawn(field)) return initial(field);
  if (selector.boolean) return value !== null;
  if (isMultiple(selector)) return form.getAll(name);
  if (value instanceof File) return upload(home, value);
  if (!value) return undefined;
  return selector.number ? Number(value) : value;
}

async function upload(home: Home, file: File): Promise<string> {
  const body = new FormData();
  body.append("file", file);
  const response = await home.hass.fetchWithAuth("/api/file_upload", {
    method: "POST",
    body,
  });
  if (!response.ok) throw new Error(`${file.name}: ${response.statusText}`);
  return (await response.json()).file_id;
}
