// One place or room: its gauge, its figures and, outdoors, its forecast.

import { mdiChartLine, mdiHomeThermometerOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HomeElement } from "../element";
import { fire } from "../hass";
import { shared } from "../styles";
import { alert, disc, dotted, fact, heading, KIND_ICONS } from "./bits";
import "./chart";
import { heatAge, heatNotes, sensorState } from "../today/heat";
import { colourOf, gauge, type Band, type Watch } from "./wbgt";

@customElement("companion-heat")
export class HeatCard extends HomeElement {
  @property({ attribute: false }) watch!: Watch;
  @property({ attribute: false }) bands!: Band[];

  private state(sensor: string, state: string): string {
    return sensorState(this.home, sensor, state);
  }

  protected override render() {
    const { home, bands } = this;
    const { name, now, hours, temperature, humidity, entity_id } = this.watch;
    // Indoor WBGT is known in whole degrees only.
    const figure = now ? now.wbgt.toFixed(hours ? 1 : 0) : "–";
    const history = this.button({
      label: home.t("heat.history"),
      look: "icon",
      icon: mdiChartLine,
      run: () => fire(this, "hass-more-info", { entityId: entity_id }),
    });
    return html`<section class="card">
      ${heading(
        disc(hours ? KIND_ICONS.heat : mdiHomeThermometerOutline),
        name,
        dotted(
          now && this.state("wbgt.state_attributes.source", now.source),
          heatAge(home, this.watch),
        ),
        entity_id ? history : nothing,
      )}
      <div class="content">
        ${heatNotes(home, this.watch).map(([tone, text]) => alert(tone, text))}
        ${this.watch.cold && !hours ? alert("info", home.t("heat.cold")) : nothing}
        <div class="present">
          ${gauge(now, figure, bands)}
          <div class="stack tight">
            <h3 style="--band: ${colourOf(now?.band ?? "")}">
              ${now ? this.state("heat_band", now.band) : home.t("heat.unknown")}
            </h3>
            <dl class="facts figure">
              ${fact(home.t("heat.temperature"), temperature !== null && `${temperature.toFixed(1)} °C`)}
              ${fact(home.t("heat.humidity"), humidity !== null && `${humidity}%`)}
            </dl>
          </div>
        </div>
        ${
          hours?.length
            ? html`<companion-chart
                .home=${home}
                .hours=${hours}
                .present=${now}
                .peaks=${this.peaks()}
                .bands=${bands}
              ></companion-chart>`
            : nothing
        }
      </div>
    </section>`;
  }

  private peaks(): string {
    const { t } = this.home;
    const { today, tomorrow } = this.watch;
    return dotted(
      today && t("heat.peak_today", { wbgt: today.wbgt.toFixed(1) }),
      tomorrow && t("heat.peak_tomorrow", { wbgt: tomorrow.wbgt.toFixed(1) }),
    );
  }

  static override styles = [
    shared,
    css`
      header > .button {
        margin-right: calc(-1 * var(--ha-space-2));
      }
      .present {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(max-content, 1fr);
        align-items: center;
        gap: var(--ha-space-4);
      }
      .gauge {
        justify-self: center;
        width: 100%;
        max-width: 210px;
        overflow: visible;
        text-anchor: middle;
      }
      .gauge circle {
        fill: var(--card-background-color);
        stroke-width: 5;
        filter: drop-shadow(0 0 2px rgb(0 0 0 / 45%));
      }
      .reading {
        fill: var(--primary-text-color);
        font-size: 40px;
      }
      .bound {
        fill: var(--secondary-text-color);
        font-size: 12px;
      }
      h3 {
        padding-left: var(--ha-space-2);
        border-left: 4px solid var(--band);
        font-size: var(--ha-font-size-xl);
        line-height: 1.2;
      }
      .facts {
        gap: 0 var(--ha-space-3);
      }
      companion-chart {
        margin-top: var(--ha-space-4);
      }
    `,
  ];
}
