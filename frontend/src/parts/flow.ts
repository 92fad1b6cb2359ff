// A dialog that takes one of Companion's flows through the config API.

import { mdiPlus } from "@mdi/js";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { fire, type Json } from "../hass";
import type { Home } from "../home";
import { alert, icon } from "./bits";
import { FormDialog } from "./form-dialog";
import { givenAnswers, initialAnswers, markdown, type Field } from "./native";

/** In place of a subentry's type, it asks for the household's options. */
export const OPTIONS = "options";

export interface FlowRequest {
  type: string;
  /** The id of the one to change. */
  subentry?: string;
  /** Takes the first form's defaults, and opens on the second. */
  withDefaults?: boolean;
}

interface Step {
  type: "form" | "create_entry" | "abort";
  flow_id: string;
  step_id?: string;
  data_schema?: Field[];
  errors?: Record<string, string> | null;
  last_step?: boolean | null;
  reason?: string;
  description?: string | null;
  description_placeholders?: Record<string, string> | null;
}

export const openFlow = (from: EventTarget, request: FlowRequest) =>
  fire(from, "add-subentry", request);

/** A button for each type of subentry. */
export const addButtons = (home: Home, types: string[]) =>
  html`<div class="line" style="gap: var(--ha-space-2)">
    ${types.map(
      (type) =>
        html`<button
          class="button tonal"
          @click=${(event: Event) => openFlow(event.target!, { type })}
        >
          ${icon(mdiPlus)}${home.translated(`config_subentries.${type}.entry_type`)}
        </button>`,
    )}
  </div>`;

/** Deletes a subentry, once the person has confirmed it. */
export async function removeSubentry(home: Home, id: string, name: string) {
  if (!confirm(home.t("really_delete", { name }))) return undefined;
  await home.hass.callWS({
    type: "config_entries/subentries/delete",
    entry_id: home.entryId,
    subentry_id: id,
  });
  return home.t("deleted", { name });
}

const flowsOf = ({ type }: FlowRequest) =>
  `config/config_entries/${type === OPTIONS ? OPTIONS : "subentries"}/flow`;
const fieldsOf = (step: Step) => step.data_schema ?? [];
const isRefused = (step: Step) => Object.keys(step.errors ?? {}).length > 0;

@customElement("companion-flow")
export class FlowDialog extends FormDialog {
  @state() private request!: FlowRequest;
  @state() private step?: Step;
  /** The answers to the forms before this one. */
  private trail: Json[] = [];

  async open(request: FlowRequest): Promise<void> {
    this.request = request;
    await this.show(async (isOpen) => {
      await this.begin([], isOpen);
      if (request.withDefaults && isOpen()) await this.submit(isOpen);
    });
  }

  /** Starts afresh, and comes to the form of the last answers, with them filled in. */
  private async begin(trail: Json[], isOpen: () => boolean): Promise<void> {
    const { type, subentry } = this.request;
    const { entryId } = this.home;
    const start =
      type === OPTIONS
        ? { handler: entryId }
        : { handler: [entryId, type], subentry_id: subentry };
    this.closed();
    await this.advance("", start, isOpen);
    for (const answers of trail) {
      const { step } = this;
      // An upload is gone once it has been read.
      if (!step || isRefused(step) || fieldsOf(step).some((x) => x.selector?.file))
        break;
      this.answers = answers;
      if (answers !== trail.at(-1)) await this.submit(isOpen);
      if (!isOpen()) break;
    }
  }

  protected async submit(isOpen: () => boolean): Promise<void> {
    const { step, answers } = this;
    if (step?.type !== "form") return this.close();
    const given = givenAnswers(fieldsOf(step), answers);
    await this.advance(`/${step.flow_id}`, given, isOpen);
    if (isOpen() && this.step?.step_id !== step.step_id) this.trail.push(answers);
    this.requestUpdate();
  }

  private async advance(path: string, body: Json, isOpen: () => boolean) {
    const flows = flowsOf(this.request);
    const step = await this.home.hass.callApi<Step>("POST", flows + path, body);
    if (!isOpen()) return this.abandon(flows, step);
    const fields = fieldsOf(step);
    const keeps = isRefused(step) && step.step_id === this.step?.step_id;
    if (!keeps || fields.some((each) => each.selector?.file)) {
      this.answers = initialAnswers(fields);
    }
    this.step = step;
    if (step.type === "form" || this.ending(step)) return;
    this.toast(this.home.t("saved"));
    this.close();
  }

  protected closed(): void {
    if (this.step) this.abandon(flowsOf(this.request), this.step);
    [this.step, this.trail] = [undefined, []];
  }

  private abandon(flows: string, { type, flow_id }: Step): void {
    if (type !== "form") return;
    this.home.hass.callApi("DELETE", `${flows}/${flow_id}`).catch(() => undefined);
  }

  private word(path: string): string {
    const { type } = this.request;
    return this.home.translated(
      `${type === OPTIONS ? OPTIONS : `config_subentries.${type}`}.${path}`,
      this.step?.description_placeholders ?? {},
    );
  }

  /** What a finished flow has to say, such as a mailbox's token. */
  private ending({
    type,
    reason,
    description,
    description_placeholders,
  }: Step): string {
    if (type === "create_entry")
      return this.word(`create_entry.${description ?? "default"}`);
    if (reason === "reconfigure_successful" && !description_placeholders) return "";
    return this.word(`abort.${reason}`) || reason!;
  }

  protected frame() {
    const { step, request, trail } = this;
    const { t } = this.home;
    const title = this.word(
      `initiate_flow.${request.subentry ? "reconfigure" : "user"}`,
    );
    if (step?.type !== "form") {
      return { title, body: step && markdown(this.ending(step)), submit: t("close") };
    }
    const back = this.button({
      label: t("back"),
      run: () => this.work((isOpen) => this.begin(trail, isOpen)),
    });
    return {
      title: this.word(`step.${step.step_id}.title`) || title,
      body: keyed(`${step.flow_id} ${step.step_id}`, this.body(step)),
      submit:
        this.word(`step.${step.step_id}.submit`) ||
        t(step.last_step === false ? "next" : "submit"),
      aside: trail.length ? back : nothing,
    };
  }

  private body(step: Step) {
    const word = (section: string | undefined, path: string) =>
      this.word(`step.${step.step_id}.${section ? `sections.${section}.` : ""}${path}`);
    const { base, ...errors } = Object.fromEntries(
      Object.entries(step.errors ?? {}).map(([field, key]) => [
        field,
        this.word(`error.${key}`) || key,
      ]),
    );
    return html`${markdown(word(undefined, "description"))}
    ${base ? alert("error", base) : nothing}
    ${this.form({
      fields: fieldsOf(step),
      errors,
      label: (name, section) => word(section, name ? `data.${name}` : "name") || name,
      helper: (name, section) => {
        const text = word(section, name ? `data_description.${name}` : "description");
        return text && markdown(text);
      },
      option: (key) => this.home.translated(`selector.${key}`),
    })}`;
  }
}
