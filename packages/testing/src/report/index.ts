// Helpers for the reports of the bench, the traps and the soak.

export { escapeHtml } from './escape-html.ts'
export { resolveUserPath, writeReport } from './files.ts'
export { computeMedian } from './median.ts'
export { renderPage } from './page.ts'
