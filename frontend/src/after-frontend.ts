// The card's script loads beside Home Assistant's, which replaces `HTMLElement` and the
// registry of elements as it starts. An element made before that is never found.

await customElements.whenDefined("home-assistant");

export {};
