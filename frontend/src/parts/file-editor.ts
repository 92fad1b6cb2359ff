// Edits one of a character's files or, with no `file`, makes a new skill.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HomeElement } from "../element";
import { fire } from "../hass";
import { shared } from "../styles";
import { alert, valueOf } from "./bits";

interface Draft {
  text: string;
  /** What the file held when editing began. */
  base: string;
  /** What was last saved from here. */
  written?: string;
}

const STORED = "companion-drafts";

/** By character and file. A draft outlasts a reload. */
const drafts = new Map<string, Draft>(JSON.parse(localStorage.getItem(STORED) ?? "[]"));

function remember(key: string, draft?: Draft): void {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  localStorage.setItem(STORED, JSON.stringify([...drafts]));
}

const stem = (file: string) =>
  file.normalize("NFKC").trim().toLowerCase().replace(/\.md$/, "");

@customElement("companion-file-editor")
export class FileEditor extends HomeElement {
  @property() character!: string;
  @property() file!: string;
  @property() saved!: string;
  @property({ attribute: false }) taken!: string[];
  @property({ type: Boolean }) soul = false;
  @property({ type: Boolean }) model = false;
  @state() private name = "";
  private rules = "";

  private get key(): string {
    return `${this.character}/${this.file}`;
  }

  private keep(text: string): void {
    remember(this.key, { base: this.saved, ...drafts.get(this.key), text });
    this.requestUpdate();
  }

  private discard(): void {
    remember(this.key);
    this.requestUpdate();
    if (!this.file) fire(this, "finished");
  }

  protected override willUpdate(): void {
    if (drafts.get(this.key)?.text === this.saved) remember(this.key);
  }

  protected override render() {
    const { t } = this.home;
    const { file } = this;
    const draft = drafts.get(this.key);
    const naming = html`<label class="field">
      <span>${t("character.file_name")}</span>
      <input @input=${(event: Event) => (this.name = valueOf(event))} />
    </label>`;
    const remove = this.button({
      label: t("character.delete"),
      look: "danger",
      run: () =>
        confirm(t("character.really_delete", { file })) &&
        this.write(file, "").then(() => this.discard()),
    });
    return html`<div class="content stack tight">
      ${draft && ![draft.base, draft.written].includes(this.saved) ? alert("warning", t("character.changed")) : nothing}
      ${file ? nothing : naming}
      <label class="field">
        <span class="unseen">${file || t("character.text")}</span>
        <textarea
          rows=${this.soul ? 14 : 6}
          .value=${live(draft?.text ?? this.saved)}
          @input=${(event: Event) => this.keep(valueOf(event))}
        ></textarea>
      </label>
      <div class="line">
        ${file && !this.soul ? remove : nothing}
        <span class="grow"></span>
        ${draft || !file ? this.button({ label: t("character.discard"), run: () => this.discard() }) : nothing}
        ${this.button({
          label: t("character.save"),
          look: "filled",
          disabled: !draft || !(file || (this.name.trim() && draft.text.trim())),
          run: () => this.save(draft!.text),
        })}
      </div>
      ${this.soul && this.model ? this.fromRules() : nothing}
    </div>`;
  }

  private fromRules() {
    const { home, character } = this;
    const { t } = home;
    const run = async () => {
      if (drafts.has(this.key) && !confirm(t("character.really_redraft")))
        return undefined;
      const asked = { character, rules: this.rules };
      this.keep((await home.command<{ text: string }>("draft_soul", asked)).text);
      return t("character.drafted");
    };
    return html`<details>
      <summary>${t("character.from_rules")}</summary>
      <div class="stack tight">
        <label class="field">
          <span>${t("character.rules")}</span>
          <textarea
            rows="6"
            maxlength="50000"
            @input=${(event: Event) => (this.rules = valueOf(event))}
          ></textarea>
        </label>
        <div class="line">
          ${this.button({ label: t("character.draft"), look: "tonal", run })}
        </div>
      </div>
    </details>`;
  }

  private async save(text: string): Promise<string | undefined> {
    const { t } = this.home;
    const file = this.file || this.name;
    const replaces = !this.file && this.taken.some((each) => stem(each) === stem(file));
    if (replaces && !confirm(t("character.really_replace", { file }))) return undefined;
    const question = this.soul ? "character.really_reset" : "character.really_delete";
    if (!text.trim() && !confirm(t(question, { file }))) return undefined;
    await this.write(file, text);
    // Otherwise the draft stays until the saved text comes back the same.
    if (!this.file || !text.trim()) this.discard();
    else if (drafts.has(this.key))
      remember(this.key, { ...drafts.get(this.key)!, written: text });
    return t("character.saved", { file });
  }

  private write(file: string, text: string): Promise<unknown> {
    return this.home.action("write_character_file", {
      character: this.character,
      file,
      text,
    });
  }

  static override styles = [
    shared,
    css`
      summary {
        padding-block: var(--ha-space-2);
      }
      .field > textarea {
        padding-block: var(--ha-space-1);
      }
      @media (pointer: fine) {
        .field > textarea {
          font-size: var(--ha-font-size-m);
        }
      }
    `,
  ];
}
