// Small pieces that every view uses.

import {
  mdiAlarm,
  mdiAlertCircleOutline,
  mdiAlertOutline,
  mdiChatOutline,
  mdiCheckCircleOutline,
  mdiFileDocumentOutline,
  mdiHandWaveOutline,
  mdiHeartOutline,
  mdiInformationOutline,
  mdiMessageTextOutline,
  mdiServerNetwork,
  mdiSunThermometerOutline,
  mdiTrashCanOutline,
  mdiWeatherLightningRainy,
} from "@mdi/js";
import { html, nothing } from "lit";

export type Tone = "neutral" | "info" | "success" | "warning" | "error";
export type Level = "info" | "alert" | "urgent";
export type Kind = keyof typeof KIND_ICONS;

export const KIND_ICONS = {
  garbage: mdiTrashCanOutline,
  heat: mdiSunThermometerOutline,
  alert: mdiServerNetwork,
  reminder: mdiAlarm,
  greeting: mdiHandWaveOutline,
  idle: mdiChatOutline,
  report: mdiFileDocumentOutline,
  message: mdiMessageTextOutline,
  weather: mdiWeatherLightningRainy,
  care: mdiHeartOutline,
};

export const LEVEL_TONES: Record<Level, Tone> = {
  info: "info",
  alert: "warning",
  urgent: "error",
};

const ALERT_ICONS: Record<Tone, string> = {
  neutral: mdiInformationOutline,
  info: mdiInformationOutline,
  success: mdiCheckCircleOutline,
  warning: mdiAlertOutline,
  error: mdiAlertCircleOutline,
};

export const icon = (path: string) =>
  html`<svg class="icon-svg" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} />
  </svg>`;

export const disc = (path: string, tone: Tone = "info") =>
  html`<span class="disc ${tone}">${icon(path)}</span>`;

export const chip = (tone: Tone, label: string, path?: string) =>
  html`<span class="chip ${tone}"
    >${path ? icon(path) : nothing}<span>${label}</span></span
  >`;

export const alert = (tone: Tone, content: unknown) =>
  html`<div class="alert ${tone}" role=${tone === "error" ? "alert" : "status"}>
    ${icon(ALERT_ICONS[tone])}
    <div class="grow">${content}</div>
  </div>`;

export const heading = (
  mark: unknown,
  title: string,
  subtitle?: string | null,
  aside: unknown = nothing,
) =>
  html`<header>
    ${mark}
    <div class="grow">
      <h2>${title}</h2>
      ${subtitle ? html`<p class="secondary small">${subtitle}</p>` : nothing}
    </div>
    ${aside}
  </header>`;

export const empty = (mark: unknown, title: string, explanation: unknown = nothing) =>
  html`<div class="empty">
    ${mark}
    <h2>${title}</h2>
    <p class="secondary">${explanation}</p>
  </div>`;

/** A row of a `dl`, left out where there is nothing to say. */
export const fact = (label: string, value: unknown) =>
  value
    ? html`<dt>${label}</dt>
        <dd>${value}</dd>`
    : nothing;

/** Joins the parts of a subtitle that there are. */
export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

export const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
