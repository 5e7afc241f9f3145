import { stringify } from 'csv-stringify/sync'

export type Cell = string | number | boolean | null | undefined

/**
 * Matches cells that a spreadsheet would evaluate as a formula. A leading apostrophe is escaped
 * too, so that it survives a round trip.
 */
const FORMULA_PREFIX = /^[\s]*[=+\-@＝＋－＠]|^['\t\r]/

export function formatCsvRows(rows: Cell[][]): string {
  const escapedRows = rows.map((row) =>
    row.map((cell) =>
      typeof cell === 'string' && FORMULA_PREFIX.test(cell) ? `'${cell}` : String(cell ?? ''),
    ),
  )
  // Some spreadsheets split at semicolons and tabs, which would start a new, unguarded cell.
  // Leading white space only survives an import inside quotes.
  return stringify(escapedRows, { quoted_match: /[;\t\r]|^\s/ })
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA_PREFIX.test(cell.slice(1)) ? cell.slice(1) : cell
}

/** Separated by "|", unless a tag would not survive that. */
export function joinTags(tags: string[]): string {
  return tags.some((tag) => /[|,;]|^[\s[]|\s$/.test(tag)) ? JSON.stringify(tags) : tags.join('|')
}

export function splitTags(cell: string, separator: RegExp): unknown[] {
  if (/^\[\s*(".*")?\s*\]$/s.test(cell)) {
    try {
      return JSON.parse(cell)
    } catch {
      // Then the brackets are part of a tag.
    }
  }
  return cell
    .split(cell.includes('|') ? '|' : separator)
    .map((tag) => tag.trim())
    .filter(Boolean)
}
