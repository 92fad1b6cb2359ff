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
  /** What goes if nobody answers, which is never a model's draft. */
  unanswered: string;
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
  /** By character. While `forAll`, the latest edit stands in every box. */
  @state() private edits: Record<string, string> = {};
  private latest = "";
  @state() private forAll = true;
  private comment = "";
  private deciding = false;
  private ticking?: number;
  private extended = -Infinity;

  /** What an approval sends for a character, which is what its box shows. */
  private textOf(line: Line): string {
    return this.edits[this.forAll ? this.latest : line.character] ?? line.text;
  }

  private get edited(): boolean {
    return this.review.lines.some((line) => this.textOf(line) !== line.text);
  }

  /** Whether there is an edit that would be lost. */
  get unsent(): boolean {
    return this.edited && !this.deciding;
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
    const { home, review, edited } = this;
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
          ${review.lines.length > 1 ? this.forAllBox() : nothing}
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
        ${edited ? this.button({ label: t("review.revert"), run: () => (this.edits = {}) }) : nothing}
        ${this.button({
          label: t(edited ? "review.send_edit" : "review.approve"),
          key: "decide",
          look: "filled",
          icon: edited ? mdiSendOutline : mdiCheck,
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
    const { t } = this.home;
    const change = (event: Event) => {
      const edits = {
        ...(this.forAll ? {} : this.edits),
        [line.character]: valueOf(event),
      };
      if (edits[line.character] === line.text) delete edits[line.character];
      this.latest = line.character;
      this.edits = edits;
    };
    return html`<label class="field">
        <span>${t("review.line", { name: line.name })}</span>
        <textarea
          rows="3"
          .value=${live(this.textOf(line))}
          @input=${change}
        ></textarea>
      </label>
      ${
        line.unanswered === line.text
          ? nothing
          : html`<p class="secondary small">
              ${t("review.draft", { text: line.unanswered })}
            </p>`
      }`;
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
    const lines = this.review.lines.map((each) => [each.character, this.textOf(each)]);
    this.deciding = true;
    try {
      await this.home.action(action, {
        id: this.review.id,
        comment: this.comment.trim() || undefined,
        lines:
          action === "approve" && this.edited ? Object.fromEntries(lines) : undefined,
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
      label.line {
        flex-wrap: nowrap;
      }
      label.line input {
        flex: none;
      }
      .comment {
        grid-column: 1 / -1;
      }
    `,
  ];
}
