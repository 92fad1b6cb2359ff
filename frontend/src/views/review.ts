// Review: the notices that wait for a person, oldest first.

import { mdiMessageCheckOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import { SETTINGS } from "../home";
import { Live } from "../live";
import { disc, empty } from "../parts/bits";
import "../parts/proposal-card";
import type { Proposal } from "../parts/proposal-card";
import "../parts/review-card";
import type { Review, ReviewCard } from "../parts/review-card";
import { shared } from "../styles";

const SETTLE_MILLISECONDS = 600;

interface Reviews {
  scope: "off" | "alerts" | "all";
  seconds: number;
  count: number;
  oldest: Review[];
  proposals: Proposal[];
}

@customElement("companion-review")
export class ReviewView extends HomeElement {
  private readonly reviews = new Live<Reviews>(this, "review");

  protected override update(changed: Map<string, unknown>): void {
    const waiting = this.reviews.data?.oldest.map((review) => review.id);
    const cards = this.renderRoot.querySelectorAll<ReviewCard>("companion-review-card");
    const ended = [...cards].filter((card) => !waiting?.includes(card.review.id));
    if (ended.some((card) => card.unsent))
      this.toast(this.home.t("review.overtaken"), true);
    // The others move up, so a click that was meant for it must not land on them.
    const shown = this.renderRoot.querySelectorAll("companion-proposal-card").length;
    const moved =
      shown > 0 &&
      (waiting?.length !== cards.length ||
        this.reviews.data?.proposals.length !== shown);
    if (ended.length || moved)
      this.animate({ pointerEvents: ["none", "none"] }, SETTLE_MILLISECONDS);
    super.update(changed);
  }

  protected override render() {
    const { home } = this;
    return this.showing(
      this.reviews,
      ({ scope, seconds, count, oldest, proposals }) => {
        if (!count && !proposals.length) {
          const explanation = html`${home.t(`review.scope_${scope}`, { seconds })}<br />
            <a href=${SETTINGS}>${home.t("review.change")}</a>`;
          const mark = disc(
            mdiMessageCheckOutline,
            scope === "off" ? "neutral" : "success",
          );
          return html`<div class="card">
            ${empty(mark, home.t("review.none"), explanation)}
          </div>`;
        }
        const more = count - oldest.length;
        return html`<div class="stack">
          ${repeat(
            oldest,
            (review) => review.id,
            (review) =>
              html`<companion-review-card
                .home=${home}
                .review=${review}
                .seconds=${seconds}
              ></companion-review-card>`,
          )}
          ${more ? html`<p class="secondary">${home.t("more", { count: more })}</p>` : nothing}
          ${repeat(
            proposals,
            (proposal) => proposal.id,
            (proposal) =>
              html`<companion-proposal-card
                .home=${home}
                .proposal=${proposal}
              ></companion-proposal-card>`,
          )}
        </div>`;
      },
    );
  }

  static override styles = [
    shared,
    css`
      :host {
        max-width: 900px;
        margin: 0 auto;
      }
    `,
  ];
}
