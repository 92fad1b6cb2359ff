// The little Markdown that Companion's own forms use, made into templates and never
// parsed as HTML. No message text comes this way.

import { html } from "lit";

const INLINE =
  /\\([!-/:-@[-`{-~])|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|\[([^\]]+)\]\(((?:https?:\/\/|\/(?![/\\]))[^\s)]*)\)/g;

function inline(text: string): unknown[] {
  const parts: unknown[] = [];
  let end = 0;
  for (const match of text.matchAll(INLINE)) {
    const [whole, escaped, code, strong, label, href] = match;
    parts.push(text.slice(end, match.index));
    end = match.index + whole.length;
    if (escaped) parts.push(escaped);
    else if (code) parts.push(html`<code>${code}</code>`);
    else if (strong) parts.push(html`<strong>${inline(strong)}</strong>`);
    else
      parts.push(html`<a href=${href!} target="_blank" rel="noreferrer">${label}</a>`);
  }
  return [...parts, text.slice(end)];
}

export function markdown(text: string): unknown[] {
  return text
    .split(/^```.*\n([^]*?)\n```$/m)
    .flatMap((piece, index) =>
      index % 2 ? html`<pre class="well">${piece}</pre>` : paragraphs(piece),
    );
}

function paragraphs(text: string) {
  return text
    .split(/\n{2,}|\n(?=- |\d+\. )/)
    .map((block) => block.trim())
    .filter(Boolean)
    .map((block) =>
      block.startsWith("- ")
        ? html`<p class="text item">${inline(block.slice(2))}</p>`
        : html`<p class="text">${inline(block)}</p>`,
    );
}
