// A character's openings and closings, by occasion, to edit, remove and bring back.

import {
  mdiBookOpenOutline,
  mdiCreationOutline,
  mdiDeleteOutline,
  mdiPencilOutline,
  mdiPlus,
  mdiUndo,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import type { Home } from "../home";
import { shared } from "../styles";
import { disc, heading, valueOf } from "./bits";

export interface Phrase {
  id?: string;
  place: string;
  /** Tags, set apart by spaces. */
  when: string;
  text: string;
  emotion: string | null;
  motion: string | null;
  removed?: boolean;
  own?: boolean;
}

export type Choices = Record<"tags" | "emotions" | "motions", string[]>;

const NEW: Phrase = {
  place: "opening",
  when: "",
  text: "",
  emotion: null,
  motion: null,
};

const tagsOf = (when: string) => when.split(" ").filter(Boolean);

function tagName(home: Home, tag: string): string {
  const named = home.named("tag", tag);
  return named === tag ? home.option("kind", tag) : named;
}

/** Where and when a line is said, in words. */
export function occasion(home: Home, { place, when }: Pick<Phrase, "place" | "when">) {
  const tags = tagsOf(when).map((tag) => tagName(home, tag));
  return home.t("phrase.occasion", {
    place: home.named("tag", place),
    when: tags.join(" · ") || home.t("phrase.ordinary"),
  });
}

@customElement("companion-phrasebook")
export class Phrasebook extends HomeElement {
  @property() character!: string;
  @property({ attribute: false }) phrases!: Phrase[];
  @property({ attribute: false }) choices!: Choices;
  @property({ type: Boolean }) model = false;
  @state() private editing?: Phrase;

  private run<T>(command: string, values: object = {}): Promise<T> {
    return this.home.command<T>(command, { character: this.character, ...values });
  }

  protected override render() {
    const { t } = this.home;
    const groups = new Map<string, Phrase[]>();
    for (const phrase of this.phrases) {
      const title = occasion(this.home, phrase);
      groups.set(title, [...(groups.get(title) ?? []), phrase]);
    }
    const add = this.button({
      label: t("phrase.add"),
      look: "icon",
      icon: mdiPlus,
      run: () => (this.editing = { ...NEW }),
    });
    const propose = this.button({
      label: t("phrase.propose"),
      look: "tonal",
      icon: mdiCreationOutline,
      run: async () => {
        const { count } = await this.run<{ count: number }>("propose_lines");
        return t(count ? "phrase.proposed" : "phrase.none_proposed", { count });
      },
    });
    return html`<section class="card">
      ${heading(disc(mdiBookOpenOutline), t("phrase.title"), t(groups.size ? "phrase.hint" : "phrase.empty"), add)}
      ${this.editing && !this.editing.id ? this.form(this.editing) : nothing}
      ${repeat(
        groups,
        ([title]) => title,
        ([title, phrases]) =>
          html`<details>
            <summary>${title}</summary>
            ${phrases.map((phrase) => this.row(phrase))}
          </details>`,
      )}
      ${this.model ? html`<footer>${propose}</footer>` : nothing}
    </section>`;
  }

  private row(phrase: Phrase) {
    const { id, text, removed, own } = phrase;
    if (this.editing && this.editing.id === id) return this.form(this.editing);
    const tool = (name: "edit" | "remove" | "undo", icon: string, run: () => unknown) =>
      this.button({
        label: this.home.t(`phrase.${name}`, { text }),
        look: "icon",
        icon,
        run,
      });
    return html`<div class="line phrase">
      ${removed ? html`<del class="grow secondary">${text}</del>` : html`<span class="grow">${text}</span>`}
      ${own ? tool("undo", mdiUndo, () => this.run("undo_line", { line: id })) : nothing}
      ${removed ? nothing : tool("edit", mdiPencilOutline, () => (this.editing = { ...phrase }))}
      ${removed ? nothing : tool("remove", mdiDeleteOutline, () => this.run("remove_line", { line: id }))}
    </div>`;
  }

  private form(draft: Phrase) {
    const { home, choices } = this;
    const { t } = home;
    const select = (field: "place" | "emotion" | "motion", values: string[]) =>
      html`<label class="field grow">
        <span>${t(`phrase.${field}`)}</span>
        <select @change=${(event: Event) => (draft[field] = valueOf(event))}>
          ${values.map(
            (value) =>
              html`<option value=${value} ?selected=${value === (draft[field] ?? "")}>
                ${value ? home.named("tag", value) : "—"}
              </option>`,
          )}
        </select>
      </label>`;
    const tick = (tag: string) => {
      const tags = new Set(tagsOf(draft.when));
      if (!tags.delete(tag)) tags.add(tag);
      draft.when = [...tags].join(" ");
    };
    const save = async () => {
      const { id, place, when, text, emotion, motion } = draft;
      const manner = { emotion: emotion || undefined, motion: motion || undefined };
      await this.run("write_line", { line: id, place, when, text, ...manner });
      this.editing = undefined;
    };
    return keyed(
      draft,
      html`<div class="content stack tight">
        <label class="field">
          <span>${t("phrase.text")}</span>
          <input
            maxlength="100"
            .value=${draft.text}
            @input=${(event: Event) => (draft.text = valueOf(event))}
          />
        </label>
        <div class="line">
          ${select("place", ["opening", "closing"])}
          ${select("emotion", ["", ...choices.emotions])}
          ${select("motion", ["", ...choices.motions])}
        </div>
        <p class="secondary small">${t("phrase.when")}</p>
        <div class="line">
          ${choices.tags.map(
            (tag) =>
              html`<label class="line tag">
                <input
                  type="checkbox"
                  .checked=${tagsOf(draft.when).includes(tag)}
                  @change=${() => tick(tag)}
                />${tagName(home, tag)}
              </label>`,
          )}
        </div>
        <div class="line">
          <span class="grow"></span>
          ${this.button({ label: t("character.discard"), run: () => (this.editing = undefined) })}
          ${this.button({ label: t("character.save"), look: "filled", run: save })}
        </div>
      </div>`,
    );
  }

  static override styles = [
    shared,
    css`
      details {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        padding: var(--ha-space-3) var(--ha-space-4);
        outline-offset: -2px;
      }
      .phrase {
        flex-wrap: nowrap;
        gap: 0;
        padding: 0 var(--ha-space-2) 0 var(--ha-space-8);
      }
      .field.grow {
        min-width: 7em;
      }
      .tag {
        gap: var(--ha-space-1);
        min-height: 32px;
      }
    `,
  ];
}
