// Recipients: how each is doing, and the ways to try it and to set it up.

import {
  mdiBellOutline,
  mdiCellphoneMessage,
  mdiChatOutline,
  mdiDeleteOutline,
  mdiDesktopClassic,
  mdiDownload,
  mdiMonitorAccount,
  mdiPencilOutline,
  mdiRobotHappyOutline,
  mdiRobotOutline,
  mdiSendOutline,
  mdiSpeaker,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HomeElement } from "../element";
import type { Explained } from "../home";
import { Live } from "../live";
import { alert, chip, disc, dotted, fact, heading, type Tone } from "../parts/bits";
import { addButtons, openFlow, removeSubentry } from "../parts/flow";
import "../parts/page-address";
import { pauseMeaning, pauseToggle } from "../parts/pause";
import "../parts/test-result";
import { shared } from "../styles";

const TYPE_ICONS: Record<string, string> = {
  line: mdiChatOutline,
  bridge: mdiRobotOutline,
  mailbox: mdiRobotHappyOutline,
  old_page: mdiDesktopClassic,
  aituber: mdiMonitorAccount,
  notify: mdiCellphoneMessage,
  speaker: mdiSpeaker,
};
const TONES = {
  ready: "success",
  quiet: "info",
  paused: "warning",
  absent: "neutral",
  limited: "warning",
  failing: "error",
} satisfies Record<string, Tone>;

interface Quota {
  used: number | null;
  limit: number | null;
  remaining: number | null;
  reserve: number;
}

interface Recipient {
  id: string;
  name: string;
  type: string | null;
  condition: keyof typeof TONES;
  explained: Explained;
  /** There is a repair about it. */
  troubled: boolean;
  paused: boolean;
  /** Its owner, if they are paused. */
  paused_with: string | null;
  no_kinds: boolean;
  failing_since: number | null;
  last_success: number | null;
  quiet_until: number | null;
  queue: number;
  terminal: { last_poll: number | null } | null;
  quota: Quota | null;
}

type Links = Record<string, string>;

@customElement("companion-recipients")
export class RecipientsView extends HomeElement {
  /** By recipient, the id of its latest test message. */
  @state() private tests: Record<string, string> = {};
  /** The recipients whose address was asked for. */
  @state() private revealed: string[] = [];
  private readonly view = new Live<{ recipients: Recipient[]; types: string[] }>(
    this,
    "recipients",
  );

  protected override render() {
    return this.showing(
      this.view,
      ({ recipients, types }) => html`
        <div class="stack">
          <div class="cards">
            ${repeat(
              recipients,
              (each) => each.id,
              (each) => this.recipient(each),
            )}
          </div>
          <section class="card">
            ${heading(nothing, this.home.t("recipients.add"))}
            <div class="content">${addButtons(this.home, types)}</div>
          </section>
        </div>
      `,
    );
  }

  private recipient(recipient: Recipient) {
    const { home } = this;
    const { t, clock } = home;
    const { id, name, type, condition, explained, failing_since, terminal, quota } =
      recipient;
    const when = (moment: number | null) => moment && clock.when(moment);
    const trouble = dotted(
      explained?.[home.language],
      failing_since !== null && t("since", { time: when(failing_since) }),
    );
    const edit = this.button({
      label: t("recipients.change", { name }),
      look: "icon",
      icon: mdiPencilOutline,
      run: () => openFlow(this, { type: type!, subentry: id }),
    });
    const remove = this.button({
      label: t("delete", { name }),
      look: "icon",
      icon: mdiDeleteOutline,
      run: () => removeSubentry(home, id, name),
    });
    const repair = recipient.troubled
      ? html` <a href="/config/repairs">${t("recipients.repair")}</a>`
      : nothing;
    return html`<section class="card recipient">
      ${heading(
        disc(TYPE_ICONS[type ?? ""] ?? mdiBellOutline),
        name,
        type
          ? home.translated(`config_subentries.${type}.entry_type`)
          : t("recipients.built_in"),
        chip(TONES[condition], t(`condition.${condition}`)),
      )}
      <div class="content stack tight">
        ${trouble ? alert(TONES[condition], [trouble, repair]) : repair}
        ${recipient.paused ? alert("warning", pauseMeaning(home, type!)) : nothing}
        ${recipient.paused_with ? alert("warning", t("paused.with", { name: recipient.paused_with })) : nothing}
        ${recipient.no_kinds ? alert("neutral", t("recipients.no_kinds")) : nothing}
        <dl class="facts figure">
          ${fact(t("recipients.queue"), t("count", { count: recipient.queue }))}
          ${fact(t("recipients.last_success"), when(recipient.last_success) ?? "–")}
          ${fact(t("recipients.last_poll"), terminal && (when(terminal.last_poll) ?? t("never")))}
          ${fact(t("recipients.quiet_until"), when(recipient.quiet_until))}
          ${quota ? this.quota(quota) : nothing}
        </dl>
        ${this.links(recipient)}
        ${
          this.tests[id]
            ? html`<companion-test-result
                .home=${home}
                .notice=${this.tests[id]}
              ></companion-test-result>`
            : nothing
        }
      </div>
      <footer>
        ${this.button({
          label: t(quota ? "recipients.test_counted" : "recipients.test"),
          key: `test ${id}`,
          icon: mdiSendOutline,
          run: () => this.test(id),
        })}
        ${type ? html`<span class="tools">${this.button(pauseToggle(home, type, recipient))}${edit}${remove}</span>` : nothing}
      </footer>
    </section>`;
  }

  private quota({ used, limit, remaining, reserve }: Quota) {
    const { t } = this.home;
    if (used === null) return fact(t("recipients.quota"), t("state.unknown"));
    if (!limit || remaining === null) return fact(t("recipients.quota"), `${used}`);
    const tone = remaining <= 0 ? "error" : remaining <= reserve ? "warning" : "info";
    return fact(
      t("recipients.quota"),
      html`${t("recipients.used", { used, limit })}
        <div class="meter ${tone}">
          <div style="width: ${Math.min((100 * used) / limit, 100)}%"></div>
        </div>
        <p class="secondary small">
          ${t("recipients.remaining", { remaining, reserve })}
        </p>`,
    );
  }

  private links({ id, type }: Recipient) {
    const { t } = this.home;
    const download = (link: "robrick_watch" | "robrick_ask") =>
      this.button({
        label: t(`recipients.${link}`),
        key: link + id,
        look: "tonal",
        icon: mdiDownload,
        run: async () => {
          const href = (await this.fetchLinks(id))[link];
          Object.assign(document.createElement("a"), { href, download: "" }).click();
        },
      });
    if (type === "mailbox") {
      return html`<p class="secondary small">${t("recipients.robrick")}</p>
        <div class="line">${download("robrick_watch")}${download("robrick_ask")}</div>`;
    }
    return type === "old_page" ? this.address(id) : nothing;
  }

  // It holds the page's secret, so it is shown only when asked for.
  private address(id: string) {
    if (this.revealed.includes(id)) {
      return html`<companion-page-address
        .home=${this.home}
        .recipient=${id}
      ></companion-page-address>`;
    }
    const label = this.home.t("recipients.show_address");
    const run = () => void (this.revealed = [...this.revealed, id]);
    return html`<div>${this.button({ label, look: "tonal", run })}</div>`;
  }

  // Download links lapse, so they are fetched at the click.
  private fetchLinks(recipient: string): Promise<Links> {
    return this.home.command("get_links", { recipient });
  }

  private async test(recipient: string): Promise<void> {
    const { id } = await this.home.command<{ id: string }>("test_recipient", {
      recipient,
    });
    this.tests = { ...this.tests, [recipient]: id };
  }

  static override styles = [
    shared,
    css`
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(310px, 100%), 1fr));
        gap: var(--ha-space-4);
      }
      .recipient {
        display: flex;
        flex-direction: column;
      }
      .recipient .content {
        flex: 1;
      }
      .tools {
        display: flex;
        margin-left: auto;
      }
      footer {
        flex-wrap: wrap;
      }
    `,
  ];
}
