// What has come of a test message so far.

import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HomeElement } from "../element";
import { Live } from "../live";
import { dotted } from "./bits";
import { stateChip } from "./delivery";
import type { Notice } from "./notice";

@customElement("companion-test-result")
export class TestResult extends HomeElement {
  @property() notice!: string;
  private readonly test = new Live<Notice>(this, "notice", () => ({
    notice: this.notice,
  }));

  protected override render() {
    const { home } = this;
    const delivery = this.test.current && this.test.data?.deliveries[0];
    if (!delivery) return nothing;
    const { state, explained, finished } = delivery;
    return html`<p class="line" role="status">
      ${stateChip(state, home.t("recipients.tested", { state: home.named("state", state) }))}
      <span class="secondary small">
        ${dotted(finished && home.clock.when(finished, true), this.test.data?.waiting && home.t("reason.held"), explained?.[home.language])}
      </span>
    </p>`;
  }
}
