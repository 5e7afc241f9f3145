import { escapeHtml } from './escape-html.ts'

const BASE_STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif;
  --page: light-dark(#fbfaf7, #15171c); --card: light-dark(#fff, #1e2128); --ink: light-dark(#1d2026, #e8e9ec);
  --soft: light-dark(#5d636e, #a0a6b1); --line: light-dark(#e2e0d9, #343842); --code: light-dark(#f4f2ec, #171a20);
  --bad: light-dark(#b42318, #ff8f84); --bad-fill: light-dark(#fdecea, #43201e);
  --good: light-dark(#16713c, #72d69a); --accent: light-dark(#2b55c7, #93b1ff) }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 104rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink) }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2 } h2 { margin: 0 0 .5rem; line-height: 1.25 } h3 { margin: 1.5rem 0 .5rem; font-size: 1rem }
p { margin: .5rem 0; max-width: 48rem } a { color: var(--accent) } small, .soft { color: var(--soft) }
section, nav { margin-top: 1.5rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--card) }
nav ul { columns: 22rem; margin: 0; padding: 0; list-style: none } nav li { padding: .3rem 0; break-inside: avoid }
@media (max-width: 40rem) { section, nav { padding: .85rem } }`

interface PageOptions {
  /** Plain text. It is the main heading too. */
  title: string
  /** Follows the base style, and may use its colours. */
  style: string
  /** Markup, already escaped. */
  body: string
}

/** Renders a self-contained HTML document with light and dark themes. */
export function renderPage({ title, style, body }: PageOptions): string {
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title><style>${BASE_STYLE}${style}</style>
<main><h1>${escapeHtml(title)}</h1>
${body}
</main></html>
`
}
