type Cell = string | number
type GetWidth = (text: string) => number

/** In terminal columns. */
const MAX_CELL_WIDTH = 70
const PRINTABLE_ASCII = /^[ -~]*$/

/** Replaces control and bidirectional characters, which could move the cursor or reorder output. */
export function sanitizeForTerminal(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')
}

function formatCell(cell: Cell): string {
  return typeof cell === 'number' ? cell.toLocaleString('en-US') : sanitizeForTerminal(cell)
}

/** Importing string-width takes about 50 ms, so an ASCII table does not load it. */
async function loadWidthFunction(texts: string[]): Promise<GetWidth> {
  if (texts.every((text) => PRINTABLE_ASCII.test(text))) return (text) => text.length
  return (await import('string-width')).default
}

/** Truncates `text` to `MAX_CELL_WIDTH` at a grapheme boundary, with an ellipsis. */
function truncateCell(text: string, getWidth: GetWidth): string {
  if (getWidth(text) <= MAX_CELL_WIDTH) return text
  if (PRINTABLE_ASCII.test(text)) return `${text.slice(0, MAX_CELL_WIDTH - 1)}…`
  let prefix = ''
  let width = 0
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    width += getWidth(segment)
    if (width >= MAX_CELL_WIDTH) break
    prefix += segment
  }
  return `${prefix}…`
}

/** Aligns columns by display width. A column is right-aligned if its last cell is a number. */
export async function formatTable(rows: Cell[][]): Promise<string> {
  const fullRows = rows.map((row) => row.map(formatCell))
  const getWidth = await loadWidthFunction(fullRows.flat())
  const textRows = fullRows.map((row) => row.map((text) => truncateCell(text, getWidth)))
  const columnWidths = (textRows[0] ?? []).map((_, column) =>
    Math.max(...textRows.map((row) => getWidth(row[column] ?? ''))),
  )

  function padCell(text: string, column: number): string {
    const padding = ' '.repeat((columnWidths[column] ?? 0) - getWidth(text))
    return typeof rows.at(-1)?.[column] === 'number' ? padding + text : text + padding
  }
  return textRows.map((row) => row.map(padCell).join('  ').trimEnd()).join('\n')
}
