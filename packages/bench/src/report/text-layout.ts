import stringWidth from 'string-width'
import type { Column } from './columns.ts'

const WIDTH = 110
const GAP = '  '
/** A table overflows `WIDTH` rather than shrink a text column below this. */
const MIN_TEXT_COLUMN_WIDTH = 24
const GRAPHEMES = new Intl.Segmenter()

/** Returns the longest prefix that fits in `width` terminal columns, in whole words if possible. */
function getFirstLine(text: string, width: number): string {
  let line = ''
  for (const { segment } of GRAPHEMES.segment(text)) {
    if (stringWidth(line + segment) > width) {
      const spaceIndex = (line + segment).lastIndexOf(' ')
      return spaceIndex > 0 ? line.slice(0, spaceIndex) : line
    }
    line += segment
  }
  return line
}

/** Indents continuation lines, so that they are not mistaken for rows. */
function wrapWithHangingIndent(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text]
  const lines: string[] = []
  let remainingText = text.replace(/\s/g, ' ').trim()
  while (remainingText) {
    const indent = lines.length === 0 ? '' : GAP
    const line = getFirstLine(remainingText, width - indent.length)
    lines.push(indent + line)
    remainingText = remainingText.slice(line.length).trimStart()
  }
  return lines
}

/** Returns the spaces that extend `text` to `width` terminal columns. */
function getPadding(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text)))
}

export function formatParagraph(text: string): string {
  return wrapWithHangingIndent(text, WIDTH).join('\n')
}

/** Formats a paragraph with the indentation of a table. */
export function formatNote(text: string): string {
  return GAP + wrapWithHangingIndent(text, WIDTH - GAP.length).join(`\n${GAP}`)
}

interface SizedColumn extends Column {
  width: number
}

/** Computes column widths. If the table exceeds `WIDTH`, the widest text column shrinks. */
function sizeColumns(columns: Column[]): SizedColumn[] {
  const sizedColumns = columns.map((column) => {
    const widths = [column.heading, ...column.cells].map((text) => stringWidth(text))
    return { ...column, width: Math.max(...widths) }
  })
  const totalWidth = sizedColumns.reduce((sum, { width }) => sum + GAP.length + width, 0)
  for (let excess = totalWidth - WIDTH; excess > 0; excess--) {
    const [widest] = sizedColumns.filter(({ isText }) => isText).sort((a, b) => b.width - a.width)
    if (!widest || widest.width <= MIN_TEXT_COLUMN_WIDTH) break
    widest.width--
  }
  return sizedColumns
}

function formatCell(text: string, { width, isText }: SizedColumn): string[] {
  return isText ? wrapWithHangingIndent(text, width) : [getPadding(text, width) + text]
}

function formatRow(columns: SizedColumn[], getText: (column: Column) => string): string[] {
  const cells = columns.map((column) => formatCell(getText(column), column))
  const height = Math.max(...cells.map((lines) => lines.length))
  return Array.from({ length: height }, (_, line) => {
    const paddedCells = columns.map(({ width }, i) => {
      const text = cells[i]?.[line] ?? ''
      return text + getPadding(text, width)
    })
    return (GAP + paddedCells.join(GAP)).trimEnd()
  })
}

export function formatTable(columns: Column[]): string[] {
  const [nameColumn] = columns
  if (!nameColumn) return []
  const sizedColumns = sizeColumns(columns)
  const rows = nameColumn.cells.flatMap((_, row) =>
    formatRow(sizedColumns, ({ cells }) => cells[row] ?? ''),
  )
  return [...formatRow(sizedColumns, ({ heading }) => heading), ...rows]
}
