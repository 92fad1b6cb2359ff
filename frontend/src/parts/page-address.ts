// The address of a page for old browsers, which follows when it is replaced.

import { mdiContentCopy } from "@mdi/js";
import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HomeElement } from "../element";
import { Live } from "../live";

@customElement("companion-page-address")
export class PageAddress extends HomeElement {
  @property() recipient!: string;
  private readonly page = new Live<{ address: string }>(this, "page_address", () => ({
    recipient: this.recipient,
  }));

  protected override render() {
    const { t } = this.home;
    return this.showing(this.page, ({ address }) => {
      const copy = this.button({
        label: t("copy"),
        look: "icon",
        icon: mdiContentCopy,
        run: () => navigator.clipboard.writeText(address).then(() => t("copied")),
      });
      // A page that is served over plain HTTP has no clipboard.
      return html`<div class="well line">
        <a class="grow small" href=${address} target="_blank" rel="noreferrer"
          >${address}</a
        >
        ${window.isSecureContext ? copy : nothing}
      </div>`;
    });
  }
}
