// A line or a script that the model has proposed. Nothing happens until it is approved.

import { mdiCheck, mdiCommentQuoteOutline, mdiScriptTextPlayOutline } from "@mdi/js";
import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HomeElement } from "../element";
import { disc, fact, heading, valueOf } from "./bits";
import { occasion, type Phrase } from "./phrasebook";

interface ProposedLine extends Pick<Phrase, "place" | "when" | "text"> {
  type: "line";
}

interface ProposedScript {
  type: "script";
  script: string;
  reason: string;
  request: string;
  at: string;
}

export type Proposal = { id: string; name: string } & (ProposedLine | ProposedScript);

@customElement("companion-proposal-card")
export class ProposalCard extends HomeElement {
  @property({ attribute: false }) proposal!: Proposal;
  private text?: string;

  protected override render() {
    const { proposal } = this;
    const { t } = this.home;
    const decide = async (approve: boolean) => {
      const text = approve ? this.text : undefined;
      await this.home.command("decide_proposal", {
        proposal: proposal.id,
        approve,
        text,
      });
      return t(approve ? `proposal.${proposal.type}_approved` : "proposal.dropped");
    };
    return html`<section class="card">
      ${proposal.type === "line" ? this.line(proposal) : this.script(proposal)}
      <footer>
        ${this.button({ label: t("review.reject"), key: "decide", look: "danger", run: () => decide(false) })}
        <span class="grow"></span>
        ${this.button({
          label: t(`proposal.${proposal.type}_approve`),
          key: "decide",
          look: "filled",
          icon: mdiCheck,
          run: () => decide(true),
        })}
      </footer>
    </section>`;
  }

  private line(line: ProposedLine) {
    const { home } = this;
    const title = home.t("proposal.line", { name: this.proposal.name });
    return html`${heading(disc(mdiCommentQuoteOutline), title, home.t("proposal.line_hint"))}
      <div class="content">
        <label class="field">
          <span>${occasion(home, line)}</span>
          <input
            maxlength="100"
            .value=${line.text}
            @input=${(event: Event) => (this.text = valueOf(event))}
          />
        </label>
      </div>`;
  }

  private script({ script, reason, request, at }: ProposedScript) {
    const { t, clock } = this.home;
    const title = t("proposal.script", { name: this.proposal.name });
    return html`${heading(disc(mdiScriptTextPlayOutline, "warning"), title, t("proposal.script_hint"))}
      <dl class="content facts text">
        ${fact(t("proposal.request"), `${request} (${clock.when(at)})`)}
        ${fact(t("proposal.reason"), reason)} ${fact(t("proposal.entity"), script)}
      </dl>`;
  }
}
