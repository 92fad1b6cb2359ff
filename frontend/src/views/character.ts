// Character: its soul and skills, a line to try, and what each lesson changed.

import {
  mdiMessageProcessingOutline,
  mdiNotebookOutline,
  mdiPlus,
  mdiRobotHappyOutline,
  mdiSchoolOutline,
  mdiUndo,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import { SETTINGS } from "../home";
import { Live } from "../live";
import { alert, chip, disc, fact, heading, valueOf } from "../parts/bits";
import { wordingOutcome, type Wording } from "../parts/delivery";
import "../parts/file-editor";
import { openFlow } from "../parts/flow";
import "../parts/phrasebook";
import type { Choices, Phrase } from "../parts/phrasebook";
import { shared } from "../styles";

const SOUL = "soul.md";

interface Character {
  id: string;
  name: string;
  soul: string;
  skills: Record<string, string>;
  phrasebook: Phrase[];
}

interface Lesson {
  id: string;
  character: string;
  file: string;
  at: string;
  line: string;
  edited: string | null;
  comment: string | null;
  diff: string;
  undone: boolean;
}

interface Studio {
  characters: Character[];
  lessons: Lesson[];
  choices: Choices;
  model: boolean;
  calls_today: number;
  daily_calls: number;
}

type Tried = Omit<Wording, "name"> & { text: string };

@customElement("companion-character")
export class CharacterView extends HomeElement {
  @state() private chosen = "";
  @state() private adding = false;
  @state() private tried?: Tried;
  private message?: string;
  private readonly studio = new Live<Studio>(this, "character");

  protected override render() {
    const { t } = this.home;
    return this.showing(this.studio, (studio) => {
      const { characters, lessons, model } = studio;
      const character =
        characters.find(({ id }) => id === this.chosen) ?? characters[0]!;
      const noModel = html`${t("character.no_model")}
        <a href=${SETTINGS}>${t("review.change")}</a>`;
      return html`<div class="stack">
        ${model ? nothing : alert("info", noModel)} ${this.chooser(studio, character)}
        <div class="columns">
          <div class="stack">${keyed(character.id, this.files(character, model))}</div>
          <div class="stack">
            ${this.trial(character)}
            ${keyed(
              character.id,
              html`<companion-phrasebook
                .home=${this.home}
                .character=${character.id}
                .phrases=${character.phrasebook}
                .choices=${studio.choices}
                ?model=${model}
              ></companion-phrasebook>`,
            )}
            ${this.lessons(lessons.filter((each) => each.character === character.id))}
          </div>
        </div>
      </div>`;
    });
  }

  private chooser(
    { characters, model, calls_today, daily_calls }: Studio,
    shown: Character,
  ) {
    const { t } = this.home;
    const choose = (id: string) => {
      this.chosen = id;
      this.tried = undefined;
      this.adding = false;
    };
    return html`<div class="line">
      ${characters.map(
        ({ id, name }) =>
          html`<button
            class="button ${id === shown.id ? "filled" : "tonal"}"
            aria-pressed=${id === shown.id}
            @click=${() => choose(id)}
          >
            ${name}
          </button>`,
      )}
      ${this.button({ label: t("character.add"), icon: mdiPlus, run: () => openFlow(this, { type: "character" }) })}
      <span class="calls secondary small">
        ${model ? t("character.calls", { calls: calls_today, budget: daily_calls }) : nothing}
      </span>
    </div>`;
  }

  private files({ id, soul, skills }: Character, model: boolean) {
    const { home } = this;
    const { t } = home;
    const editor = (file: string, saved: string) =>
      html`<companion-file-editor
        .home=${home}
        .character=${id}
        .file=${file}
        .saved=${saved}
        .taken=${[SOUL, ...Object.keys(skills)]}
        ?model=${model}
        ?soul=${file === SOUL}
        @finished=${() => (this.adding = false)}
      ></companion-file-editor>`;
    const add = this.button({
      label: t("character.new_skill"),
      look: "icon",
      icon: mdiPlus,
      run: () => (this.adding = true),
    });
    return html`<section class="card">
        ${heading(disc(mdiRobotHappyOutline), SOUL, t("character.soul_hint"))}
        ${editor(SOUL, soul)}
      </section>
      <section class="card">
        ${heading(disc(mdiNotebookOutline), t("character.skills"), t("character.skills_hint"), add)}
        ${this.adding ? editor("", "") : nothing}
        ${repeat(
          Object.entries(skills),
          ([file]) => file,
          ([file, text]) =>
            html`<details>
              <summary>${file}</summary>
              ${editor(file, text)}
            </details>`,
        )}
      </section>`;
  }

  private trial({ id }: Character) {
    const { home, tried } = this;
    const { t } = home;
    const run = async () => {
      const message = this.message || t("character.example");
      this.tried = await home.ask<Tried>("try_line", { message, character: id });
    };
    const submit = (event: Event) => {
      event.preventDefault();
      void this.attempt("try", run);
    };
    return html`<section class="card">
      ${heading(disc(mdiMessageProcessingOutline), t("character.try"), t("character.try_hint"))}
      <div class="content">
        <form class="line" @submit=${submit}>
          <label class="field grow">
            <span>${t("character.message")}</span>
            <input
              placeholder=${t("character.example")}
              @input=${(event: Event) => (this.message = valueOf(event))}
            />
          </label>
          ${this.button({ label: t("character.try_it"), key: "try", look: "tonal", run })}
        </form>
        <div role="status">
          ${
            tried
              ? html`<p class="bubble text">${tried.text}</p>
                  <p class="secondary small">${wordingOutcome(home, tried)}</p>`
              : nothing
          }
        </div>
      </div>
    </section>`;
  }

  private lessons(lessons: Lesson[]) {
    const { t } = this.home;
    const hint = lessons.length ? null : t("character.no_lessons");
    return html`<section class="card">
      ${heading(disc(mdiSchoolOutline), t("character.lessons"), hint)}
      <ol>
        ${lessons.map((lesson) => this.lesson(lesson))}
      </ol>
    </section>`;
  }

  private lesson({ id, file, at, line, edited, comment, diff, undone }: Lesson) {
    const { t, clock } = this.home;
    const undo = this.button({
      label: t("character.undo"),
      key: id,
      icon: mdiUndo,
      run: () => this.home.action("undo_lesson", { id }),
    });
    const changes = diff.split("\n").map((row) => {
      if (row.startsWith("@@")) return nothing;
      const [sign, text] = [row.charAt(0), row.slice(1)];
      if (sign === "+") return html`<ins class="success">${text}</ins>`;
      return sign === "-"
        ? html`<del class="error">${text}</del>`
        : html`<span>${text}</span>`;
    });
    return html`<li class="lesson stack tight">
      <div class="line">
        <h3>${file}</h3>
        <time class="secondary small grow">${clock.when(at)}</time>
        ${edited === null ? chip("error", t("state.rejected")) : nothing}
        ${undone ? chip("neutral", t("character.undone")) : undo}
      </div>
      <dl class="facts">
        ${fact(t("character.was"), line)}${fact(t("character.edited"), edited)}
        ${fact(t("character.comment"), comment)}
      </dl>
      <code class="diff ${undone ? "stale" : ""}">${changes}</code>
    </li>`;
  }

  static override styles = [
    shared,
    css`
      .calls {
        margin-left: auto;
      }
      details,
      .lesson {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        padding: var(--ha-space-3) var(--ha-space-4);
        outline-offset: -2px;
      }
      .bubble {
        width: fit-content;
        margin: var(--ha-space-4) 0 var(--ha-space-1);
        padding: var(--ha-space-2) var(--ha-space-4);
        border-radius: 16px 16px 16px 2px;
        background: color-mix(in srgb, var(--primary-color) 16%, transparent);
        font-size: var(--ha-font-size-l);
      }
      .lesson {
        padding: var(--ha-space-2) var(--ha-space-4) var(--ha-space-4);
      }
      .lesson .line {
        min-height: 40px;
      }
      .diff {
        display: grid;
        overflow: hidden;
        border: 1px solid var(--divider-color);
        border-radius: var(--ha-border-radius-md);
      }
      .diff > * {
        position: relative;
        min-height: 1lh;
        padding: 2px var(--ha-space-3) 2px var(--ha-space-8);
        background: color-mix(in srgb, var(--tone, transparent) 15%, transparent);
        text-decoration: none;
      }
      ins::before,
      del::before {
        content: "+";
        position: absolute;
        left: var(--ha-space-3);
        color: var(--tone);
      }
      del::before {
        content: "−";
      }
    `,
  ];
}
