// Home Assistant's look, from its theme variables.

import { css } from "lit";

const type = css`
  :host {
    display: block;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  pre {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h2 {
    font-size: var(--ha-font-size-l);
    font-weight: var(--ha-font-weight-medium);
  }
  h3 {
    font-size: var(--ha-font-size-m);
    font-weight: var(--ha-font-weight-medium);
  }
  a {
    color: var(--ha-color-text-link);
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  .icon-svg {
    flex: none;
    width: var(--icon-size, 24px);
    height: var(--icon-size, 24px);
    fill: currentColor;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s);
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .clamp {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  time,
  .figure {
    font-variant-numeric: tabular-nums;
  }
  pre,
  code {
    font-family: var(--ha-font-family-code);
    font-size: var(--ha-font-size-s);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stale {
    opacity: 0.5;
  }
`;

const layout = css`
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--ha-space-4);
    min-width: 0;
  }
  .tight {
    gap: var(--ha-space-2);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--ha-space-1) var(--ha-space-2);
  }
  .grow {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .card {
    min-width: 0;
    background: var(--ha-card-background, var(--card-background-color));
    border: var(--ha-card-border-width, 1px) solid
      var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, var(--ha-border-radius-lg));
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .card > header {
    display: flex;
    align-items: center;
    gap: var(--ha-space-3);
    min-height: 64px;
    padding: var(--ha-space-3) var(--ha-space-4);
    line-height: 1.4;
  }
  .card > footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--ha-space-2);
    padding: var(--ha-space-2);
    border-top: 1px solid var(--divider-color);
  }
  .content {
    padding: 0 var(--ha-space-4) var(--ha-space-4);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--ha-space-2) var(--ha-space-3);
    min-height: 56px;
    padding: var(--ha-space-2) var(--ha-space-4);
    border-top: 1px solid var(--divider-color);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--ha-space-1) var(--ha-space-4);
    overflow-wrap: anywhere;
  }
  .facts dt {
    color: var(--secondary-text-color);
  }
  .well {
    padding: var(--ha-space-3);
    border-radius: var(--ha-border-radius-md);
    background: rgba(var(--rgb-primary-text-color), 0.05);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    align-items: start;
    gap: var(--ha-space-4);
  }
  .meter {
    height: 6px;
    margin: 2px 0;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
  }
  .meter div {
    height: 100%;
    background: var(--tone);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--ha-space-2);
    padding: var(--ha-space-12) var(--ha-space-6);
    text-align: center;
  }
  .empty p {
    max-width: 34em;
  }
`;

const tones = css`
  .neutral {
    --tone: var(--secondary-text-color);
  }
  .info {
    --tone: var(--primary-color);
  }
  .success {
    --tone: var(--success-color);
  }
  .warning {
    --tone: var(--warning-color);
  }
  .error {
    --tone: var(--error-color);
  }
  .disc,
  .chip,
  .alert {
    background: color-mix(in srgb, var(--tone) 15%, transparent);
  }
  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    color: var(--tone);
  }
  .chip {
    --icon-size: 14px;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--ha-space-1);
    max-width: 100%;
    padding: 2px var(--ha-space-2);
    border-radius: var(--ha-border-radius-md);
    color: color-mix(in srgb, var(--tone) 50%, var(--primary-text-color));
    font-size: var(--ha-font-size-s);
    font-weight: var(--ha-font-weight-medium);
    line-height: 1.5;
  }
  .chip > span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .alert {
    display: flex;
    align-items: center;
    gap: var(--ha-space-3);
    margin-bottom: var(--ha-space-4);
    padding: var(--ha-space-2) var(--ha-space-3);
    border-radius: var(--ha-border-radius-md);
  }
  .stack > .alert {
    margin: 0;
  }
  .alert > .icon-svg {
    color: var(--tone);
  }
`;

const controls = css`
  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
  }
  button,
  summary {
    cursor: pointer;
  }
  .button {
    --icon-size: 18px;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    max-width: 100%;
    min-height: 40px;
    padding: 0 var(--ha-space-3);
    border: 0;
    border-radius: var(--ha-border-radius-pill);
    background: none;
    color: var(--ha-color-on-primary-normal);
    font-weight: var(--ha-font-weight-medium);
    line-height: 1.2;
    text-decoration: none;
  }
  .button:hover {
    background: var(--ha-color-fill-primary-quiet-hover);
  }
  .button.tonal {
    padding: 0 var(--ha-space-4);
    background: var(--ha-color-fill-primary-normal-resting);
  }
  .button.tonal:hover {
    background: var(--ha-color-fill-primary-normal-hover);
  }
  .button.filled {
    padding: 0 var(--ha-space-4);
    background: var(--ha-color-fill-primary-loud-resting);
    color: var(--ha-color-on-primary-loud);
  }
  .button.filled:hover {
    background: var(--ha-color-fill-primary-loud-hover);
  }
  .button.danger {
    color: var(--ha-color-on-danger-normal);
  }
  .button.danger:hover {
    background: var(--ha-color-fill-danger-quiet-hover);
  }
  .button.icon {
    --icon-size: 22px;
    width: 40px;
    padding: 0;
    color: var(--secondary-text-color);
  }
  .button.icon:hover {
    background: rgba(var(--rgb-primary-text-color), 0.08);
  }
  .button[aria-busy="true"] {
    opacity: 0.6;
    cursor: progress;
  }
  .button:disabled {
    color: var(--ha-color-on-disabled-normal);
    pointer-events: none;
  }
  .button.filled:disabled,
  .button.tonal:disabled {
    background: var(--ha-color-fill-disabled-normal-resting);
  }
  .field {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    min-height: 56px;
    padding: 6px var(--ha-space-4);
    border-radius: var(--ha-border-radius-sm) var(--ha-border-radius-sm) 0 0;
    background: var(--ha-color-form-background);
    box-shadow: inset 0 -1px var(--ha-color-border-neutral-loud);
  }
  .field:focus-within {
    box-shadow: inset 0 -2px var(--primary-color);
  }
  .field > span {
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .field > :is(input, select, textarea) {
    width: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    /* Anything smaller makes an iPhone zoom in. */
    font-size: var(--ha-font-size-l);
    line-height: 1.5;
  }
  textarea {
    resize: vertical;
  }
  option {
    background: var(--card-background-color);
  }
  input[type="checkbox"] {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
    accent-color: var(--primary-color);
  }
`;

export const shared = [type, layout, tones, controls];
