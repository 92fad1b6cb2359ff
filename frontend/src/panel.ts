// The frame: the toolbar, the tabs, and the view that the address names.

import {
  mdiAccountMultipleOutline,
  mdiAlarm,
  mdiAutoFix,
  mdiCalendarTodayOutline,
  mdiCogOutline,
  mdiHistory,
  mdiMenu,
  mdiMessageCheckOutline,
  mdiRobotHappyOutline,
  mdiViewColumnOutline,
} from "@mdi/js";
import { css, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { html, literal } from "lit/static-html.js";
import { fire, navigate, type Hass } from "./hass";
import { DOMAIN, Home, looks } from "./home";
import { Live } from "./live";
import { alert, icon } from "./parts/bits";
import "./parts/flow";
import type { FlowDialog, FlowRequest } from "./parts/flow";
import { en } from "./strings/en";
import { ja } from "./strings/ja";
import "./parts/reminder-form";
import type { ReminderForm, ReminderRequest } from "./parts/reminder-form";
import { shared } from "./styles";
import "./views/board";
import "./views/character";
import "./views/first-run";
import "./views/history";
import "./views/recipients";
import "./views/reminders";
import "./views/review";
import "./views/settings";
import "./views/today";

const VIEWS = {
  today: { icon: mdiCalendarTodayOutline, tag: literal`companion-today` },
  reminders: { icon: mdiAlarm, tag: literal`companion-reminders` },
  board: { icon: mdiViewColumnOutline, tag: literal`companion-board` },
  review: { icon: mdiMessageCheckOutline, tag: literal`companion-review` },
  history: { icon: mdiHistory, tag: literal`companion-history` },
  recipients: { icon: mdiAccountMultipleOutline, tag: literal`companion-recipients` },
  character: { icon: mdiRobotHappyOutline, tag: literal`companion-character` },
  setup: { icon: mdiAutoFix, tag: literal`companion-first-run` },
  settings: { icon: mdiCogOutline, tag: literal`companion-settings` },
};
type ViewName = keyof typeof VIEWS;
const CORNER: ViewName[] = ["setup", "settings"];
const TABS = (Object.keys(VIEWS) as ViewName[]).filter((x) => !CORNER.includes(x));

interface Overview {
  entry_id: string;
  empty: boolean;
  badges: Partial<Record<ViewName, number>>;
}

@customElement("companion-panel")
export class Panel extends LitElement {
  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) route?: { path: string };
  @state() home?: Home;
  @state() private online = true;
  @query("main") private main?: HTMLElement;
  @query("companion-flow") private flow?: FlowDialog;
  @query("companion-reminder-form") private reminderForm?: ReminderForm;

  private readonly overview = new Live<Overview>(this, "overview");
  private looks = "";
  private latest!: Hass;

  private get view(): ViewName | undefined {
    const name = this.route?.path.split("/")[1] ?? "";
    return Object.hasOwn(VIEWS, name) ? (name as ViewName) : undefined;
  }

  // Home Assistant sets this whenever any entity in the house changes.
  set hass(hass: Hass) {
    this.latest = hass;
    this.online = hass.connection.connected;
    if (this.home) this.home.hass = hass;
    if (this.online && this.looks !== looks(hass)) void this.moveIn();
  }

  get hass(): Hass {
    return this.latest;
  }

  private async moveIn(): Promise<void> {
    const home = new Home(this.hass, { en, ja });
    const wanted = (this.looks = looks(this.hass));
    try {
      await home.load();
    } catch {
      this.looks = "";
      return;
    }
    if (this.home) home.clock.set(this.home.clock.now);
    if (wanted === this.looks) this.home = home;
  }

  protected override updated(changed: PropertyValues): void {
    const { data, error } = this.overview;
    if (data && this.home) this.home.entryId = data.entry_id;
    if (!this.view && (data || error)) {
      navigate(`/${DOMAIN}/${data?.empty ? "setup" : "today"}`, true);
    }
    const before = changed.get("route") as Panel["route"];
    if (before && before.path !== this.route?.path) this.main?.scrollTo(0, 0);
  }

  protected override render() {
    const { home, view } = this;
    if (!home) return nothing;
    const tag = view && VIEWS[view].tag;
    const scheme = this.hass.themes.darkMode ? "dark" : "light";
    return html`
      <div class="frame" lang=${home.language} style="color-scheme: ${scheme}">
        <header>
          ${this.menuButton(home)}
          <h1>Companion</h1>
          <nav aria-label="Companion">${TABS.map((name) => this.tab(home, name))}</nav>
          ${CORNER.map((name) => this.cornerLink(home, name))}
        </header>
        <main @add-subentry=${this.openFlow} @edit-reminder=${this.openReminder}>
          <div class="page">
            ${this.online ? nothing : alert("warning", home.t("offline"))}
            <div class=${this.online ? "" : "stale"}>
              ${cache(tag ? html`<${tag} .home=${home}></${tag}>` : nothing)}
            </div>
          </div>
        </main>
        <companion-flow .home=${home}></companion-flow>
        <companion-reminder-form .home=${home}></companion-reminder-form>
      </div>
    `;
  }

  private menuButton(home: Home) {
    if (!this.narrow && this.hass.dockedSidebar !== "always_hidden") return nothing;
    return html`<button
      class="button icon menu"
      aria-label=${home.t("menu")}
      @click=${() => fire(this, "hass-toggle-menu")}
    >
      ${icon(mdiMenu)}
    </button>`;
  }

  private tab(home: Home, name: ViewName) {
    const count = this.overview.data?.badges[name];
    return html`<a
      href="/${DOMAIN}/${name}"
      aria-current=${name === this.view ? "page" : nothing}
    >
      ${icon(VIEWS[name].icon)}<span>${home.t(`tab.${name}`)}</span>
      ${count ? html`<span class="badge">${count > 99 ? "99+" : count}</span>` : nothing}
    </a>`;
  }

  private cornerLink(home: Home, name: ViewName) {
    return html`<a
      class="button icon"
      href="/${DOMAIN}/${name}"
      title=${home.t(`tab.${name}`)}
      aria-label=${home.t(`tab.${name}`)}
      aria-current=${name === this.view ? "page" : nothing}
      >${icon(VIEWS[name].icon)}</a
    >`;
  }

  private openReminder(event: CustomEvent<ReminderRequest>): void {
    void this.reminderForm?.open(event.detail);
  }

  private openFlow(event: CustomEvent<FlowRequest>): void {
    void this.flow?.open(event.detail);
  }

  static override styles = [
    shared,
    css`
      :host {
        height: calc(
          100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px)
        );
        container: panel / size;
        background: var(--primary-background-color);
        color: var(--primary-text-color);
        font-family: var(--ha-font-family-body);
        font-size: var(--ha-font-size-m);
        line-height: var(--ha-line-height-normal);
      }
      .frame {
        position: relative;
        line-break: strict;
        word-break: auto-phrase;
        display: flex;
        flex-direction: column;
        height: 100%;
      }
      header {
        display: flex;
        flex: none;
        align-items: center;
        height: var(--header-height);
        padding: 0 var(--ha-space-3);
        border-bottom: var(--app-header-border-bottom);
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      header .button.icon {
        --icon-size: 24px;
        color: inherit;
      }
      h1 {
        margin: 0 var(--ha-space-3);
        font-size: var(--ha-font-size-xl);
        font-weight: var(--ha-font-weight-normal);
      }
      nav {
        display: flex;
        flex: 1;
        justify-content: center;
        height: 100%;
      }
      nav a {
        position: relative;
        display: flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: 0 var(--ha-space-4);
        color: inherit;
        outline-offset: -2px;
        text-decoration: none;
        white-space: nowrap;
      }
      nav a:hover {
        background: rgba(var(--rgb-primary-text-color), 0.05);
      }
      header [aria-current],
      header .button.icon[aria-current] {
        color: var(--app-header-selection-bar-color, var(--primary-color));
      }
      nav a[aria-current] {
        box-shadow: inset 0 -2px currentColor;
      }
      .badge {
        min-width: 18px;
        padding: 0 5px;
        border-radius: var(--ha-border-radius-pill);
        background: var(--accent-color);
        color: var(--text-accent-color, var(--text-primary-color));
        font-size: var(--ha-font-size-s);
        line-height: 18px;
        text-align: center;
      }
      main {
        position: relative;
        flex: 1;
        overflow-y: auto;
      }
      .page {
        max-width: 1280px;
        margin: 0 auto;
        padding: var(--ha-space-6);
      }
      @container panel (960px < width < 1200px) {
        nav .icon-svg {
          display: none;
        }
      }
      @container panel (max-width: 960px) {
        h1 {
          flex: 1;
        }
        nav {
          position: absolute;
          inset: auto 0 0;
          height: var(--header-height);
          border-top: 1px solid var(--divider-color);
          background: var(--sidebar-background-color);
          color: var(--sidebar-text-color);
        }
        nav a {
          flex: auto;
          flex-direction: column;
          justify-content: center;
          gap: 0;
          max-width: 120px;
          padding: 0;
          font-size: calc(11px * var(--ha-font-size-scale));
        }
        nav a[aria-current] {
          box-shadow: none;
          color: var(--primary-color);
        }
        .badge {
          position: absolute;
          top: 3px;
          left: calc(50% + 5px);
        }
        main {
          margin-bottom: var(--header-height);
        }
        .page {
          padding: var(--ha-space-3);
        }
      }
    `,
  ];
}
