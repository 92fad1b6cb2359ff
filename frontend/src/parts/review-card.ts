// One waiting notice: its facts beside the line, the countdown, and the decision.

import { mdiCheck, mdiSendOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { milliseconds } from "../clock";
import { HomeElement } from "../element";
import { shared } from "../styles";
import {
  chip,
  disc,
  KIND_ICONS,
  LEVEL_TONES,
  valueOf,
  type Kind,
  type Level,
} from "./bits";

const HURRY_SECONDS = 20;
const EXTEND_MILLISECONDS = 5000;

interface Line {
  character: string;
  name: string;
  text: string;
}

export interface Review {
  id: string;
  kind: Kind;
  level: Level;
  plain: string;
  facts: string[];
  lines: Line[];
  deadline: string;
}

/** The plain line, with the stretches that no rewording may change marked. */
function marked({ plain, facts }: Review): unknown[] {
  let end = 0;
  const parts = facts.flatMap((fact) => {
    const start = plain.indexOf(fact, end);
    if (start < 0) return [];
    const before = plain.slice(end, start);
    end = start + fact.length;
    return [before, html`<mark>${fact}</mark>`];
  });
  return [...parts, plain.slice(end)];
}

@customElement("companion-review-card")
export class ReviewCard extends HomeElement {
  @property({ attribute: false }) review!: Review;
  @property({ type: Number }) seconds!: number;
  /** A decision changes one character's line, or gives that line to all. */
  @state() private edit?: Line;
  @state() private forAll = true;
  private comment = "";
  private deciding = false;
  private ticking?: number;
  private extended = -Infinity;

  /** Whether there is an edit that would be lost. */
  get unsent(): boolean {
    return this.edit !== undefined && !this.deciding;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.ticking = setInterval(() => this.requestUpdate(), 1000);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.ticking);
  }

  protected override render() {
    const { home, review, edit } = this;
    const { t } = home;
    const left = Math.max(
      Math.round(milliseconds(review.deadline) / 1000 - home.clock.now),
      0,
    );
    const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    const tone = LEVEL_TONES[review.level];
    return html`<section class="card">
      <header>
        ${disc(KIND_ICONS[review.kind], tone)}
        <div class="grow">
          <h2>${home.option("kind", review.kind)}</h2>
          <p class="secondary figure" role="timer">
            ${t("review.countdown", { time })}
          </p>
        </div>
        ${chip(tone, home.option("level", review.level))}
      </header>
      <div class="meter ${left <= HURRY_SECONDS ? "warning" : "info"}">
        <div style="width: ${Math.min((100 * left) / this.seconds, 100)}%"></div>
      </div>
      <div class="content sides" @focusin=${this.extend} @input=${this.extend}>
        <div class="well">
          <p class="secondary small">${t("review.facts")}</p>
          <p class="text plain">${marked(review)}</p>
        </div>
        <div class="stack tight">
          ${review.lines.map((line) => this.line(line))}
          ${edit && review.lines.length > 1 ? this.forAllBox() : nothing}
        </div>
        <label class="field comment">
          <span>${t("review.comment")}</span>
          <input
            maxlength="1000"
            @input=${(event: Event) => (this.comment = valueOf(event))}
          />
        </label>
      </div>
      <footer>
        ${this.button({ label: t("review.reject"), key: "decide", look: "danger", run: () => this.decide("reject") })}
        <span class="grow"></span>
        ${edit ? this.button({ label: t("review.revert"), run: () => (this.edit = undefined) }) : nothing}
        ${this.button({
          label: t(edit ? "review.send_edit" : "review.approve"),
          key: "decide",
          look: "filled",
          icon: edit ? mdiSendOutline : mdiCheck,
          run: () => this.decide("approve"),
        })}
      </footer>
    </section>`;
  }

  /** Someone is at work on it, so its countdown begins anew. */
  private extend(): void {
    if (performance.now() - this.extended < EXTEND_MILLISECONDS) return;
    this.extended = performance.now();
    this.home
      .command("extend_review", { notice: this.review.id })
      .catch(() => (this.extended = -Infinity));
  }

  private line(line: Line) {
    const { edit } = this;
    const another = edit !== undefined && edit.character !== line.character;
    const change = (event: Event) => {
      const text = valueOf(event);
      this.edit = text === line.text ? undefined : { ...line, text };
    };
    return html`<label class="field ${another ? "stale" : ""}">
      <span>${this.home.t("review.line", { name: line.name })}</span>
      <textarea
        rows="3"
        ?readonly=${another}
        .value=${live(edit && (!another || this.forAll) ? edit.text : line.text)}
        @input=${change}
      ></textarea>
    </label>`;
  }

  private forAllBox() {
    return html`<label class="line">
      <input
        type="checkbox"
        .checked=${this.forAll}
        @change=${() => (this.forAll = !this.forAll)}
      />
      ${this.home.t("review.for_all")}
    </label>`;
  }

  private async decide(action: "approve" | "reject"): Promise<string> {
    const edit = action === "approve" ? this.edit : undefined;
    this.deciding = true;
    try {
      await this.home.action(action, {
        id: this.review.id,
        comment: this.comment.trim() || undefined,
        text: edit?.text,
        character: this.forAll ? undefined : edit?.character,
      });
    } catch (error) {
      this.deciding = false;
      throw error;
    }
    return this.home.t(action === "approve" ? "review.sent" : "review.rejected");
  }

  static override styles = [
    shared,
    css`
      .meter {
        margin: 0 var(--ha-space-4) var(--ha-space-4);
      }
      .meter div {
        transition: width 1s linear;
      }
      .sides {
        display: grid;
        grid-template-columns: repeat(
          auto-fit,
          minmax(min(max(300px, 40%), 100%), 1fr)
        );
        gap: var(--ha-space-3);
      }
      .well {
        padding: 6px var(--ha-space-4) var(--ha-space-3);
        border: 1px solid var(--divider-color);
        background: none;
      }
      .plain {
        font-size: var(--ha-font-size-l);
        line-height: 1.5;
      }
      mark {
        border-radius: 3px;
        background: color-mix(in srgb, var(--primary-color) 16%, transparent);
        color: inherit;
      }
      .stack .field {
        flex: 1;
        justify-content: start;
      }
      textarea {
        min-height: 3lh;
        max-height: 16lh;
        field-sizing: content;
      }
      .comment {
        grid-column: 1 / -1;
      }
    `,
  ];
}
