// One notice in full: what each recipient got and when, or why not.

import { mdiCheckAll, mdiSendOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HomeElement } from "../element";
import type { Explained } from "../home";
import { Live } from "../live";
import { shared } from "../styles";
import { alert, dotted, fact } from "./bits";
import { stateChip, wordingOutcome, type Wording } from "./delivery";

const REPEAT_MILLISECONDS = 3000;

export interface Delivery {
  recipient: string;
  recipient_id: string | null;
  state: string;
  text: string;
  explained: Explained;
  forwarded: string | null;
  attempts: number;
  finished: string | null;
}

export interface Notice {
  id: string;
  text: string;
  topic: string | null;
  detail: string | null;
  untold: string | null;
  cut_short: boolean;
  waiting: boolean;
  wording: Wording[];
  review: { outcome: string | null; comment: string | null };
  posted: string;
  expires: string;
  acknowledged: string | null;
  deliveries: Delivery[];
}

@customElement("companion-notice")
export class NoticeDetails extends HomeElement {
  @property() notice!: string;
  private readonly details = new Live<Notice>(this, "notice", () => ({
    notice: this.notice,
  }));
  private readonly keys = new Map<string, string>();

  protected override render() {
    const { t, clock } = this.home;
    return this.showing(this.details, (notice) => {
      const { text, untold, detail, acknowledged, deliveries, review } = notice;
      const original = html`<p class="secondary small">${t("history.original")}</p>
        <pre class="well" tabindex="0">${detail}</pre>`;
      return html`<div class="stack tight">
        ${notice.cut_short ? html`<p class="text">${text}</p>` : nothing}
        ${untold ? alert("neutral", this.home.named("untold", untold)) : nothing}
        ${untold || deliveries.length ? nothing : alert("neutral", t("history.nobody"))}
        <ul class="stack tight">
          ${deliveries.map((delivery) => this.delivery(notice, delivery))}
        </ul>
        <dl class="facts small">
          ${notice.wording.map((each) => fact(t("review.line", { name: each.name }), wordingOutcome(this.home, each)))}
          ${fact(t("tab.review"), review.outcome && dotted(this.home.named("reviewed", review.outcome), review.comment))}
          ${fact(t("history.posted"), clock.when(notice.posted, true))}
          ${fact(t("history.expires"), clock.when(notice.expires))}
          ${fact(t("acknowledged"), acknowledged && clock.when(acknowledged))}
        </dl>
        ${detail && detail !== text ? original : nothing}
        <div class="line">
          ${this.button({
            label: t("acknowledge"),
            look: "tonal",
            icon: mdiCheckAll,
            disabled: acknowledged !== null,
            run: () => this.home.action("acknowledge", { id: notice.id }),
          })}
          ${this.button({
            label: t("history.send_again"),
            icon: mdiSendOutline,
            run: () => this.sendAgain([]),
          })}
        </div>
      </div>`;
    });
  }

  private delivery(notice: Notice, delivery: Delivery) {
    const { home } = this;
    const { recipient, recipient_id, state, text, explained, attempts } = delivery;
    const held = notice.waiting && state === "queued";
    const why = dotted(
      home.named("why", state) !== state && home.named("why", state),
      held ? home.t("reason.held") : explained?.[home.language],
      delivery.forwarded && home.named("forwarded", delivery.forwarded),
      attempts > 1 && home.t("history.attempts", { count: attempts }),
    );
    const again = this.button({
      label: home.t("history.send_again_to", { name: recipient }),
      look: "icon",
      icon: mdiSendOutline,
      run: () => this.sendAgain([recipient_id!]),
    });
    return html`<li class="well">
      <div class="grow">
        <div class="line">
          <h3>${recipient}</h3>
          ${stateChip(state, home.named("state", state))}
          <time class="secondary small">
            ${delivery.finished && home.clock.when(delivery.finished, true)}
          </time>
        </div>
        ${text === notice.text ? nothing : html`<p class="text">${text}</p>`}
        ${why ? html`<p class="secondary small">${why}</p>` : nothing}
      </div>
      ${recipient_id && delivery.finished ? again : nothing}
    </li>`;
  }

  /** A double click, or a retry after a lost answer, has the same key. */
  private async sendAgain(recipients: string[]): Promise<string> {
    const whom = recipients.join();
    const key = this.keys.get(whom) ?? `${this.notice}:${whom}:${Date.now()}`;
    this.keys.set(whom, key);
    await this.home.command("send_again", { notice: this.notice, key, recipients });
    setTimeout(() => this.keys.delete(whom), REPEAT_MILLISECONDS);
    return this.home.t("history.sent_again");
  }

  static override styles = [
    shared,
    css`
      li.well {
        display: flex;
        align-items: center;
        min-height: 48px;
        padding: var(--ha-space-1) var(--ha-space-1) var(--ha-space-1) var(--ha-space-3);
      }
      li .grow {
        padding-block: var(--ha-space-1);
      }
      pre {
        max-height: 14em;
        overflow: auto;
      }
    `,
  ];
}
