import { escapeHtml } from '@surehop/testing/report'
import type { Column } from './columns.ts'

function renderClassAttribute({ isText }: Column): string {
  return isText ? ' class="text"' : ''
}

/** The table scrolls horizontally on a narrow screen, so it is focusable for keyboard users. */
export function renderTable(label: string, columns: Column[]): string {
  const [nameColumn, ...valueColumns] = columns
  if (!nameColumn) return ''
  const headings = columns.map(
    (column) => `<th scope="col"${renderClassAttribute(column)}>${escapeHtml(column.heading)}</th>`,
  )
  const rows = nameColumn.cells.map((name, row) => {
    const cells = valueColumns.map(
      (column) => `<td${renderClassAttribute(column)}>${escapeHtml(column.cells[row] ?? '')}</td>`,
    )
    return `<tr><th scope="row" class="text">${escapeHtml(name)}</th>${cells.join('')}</tr>`
  })
  return `<div class="table" role="group" tabindex="0" aria-label="${escapeHtml(label)}"><table>
<thead><tr>${headings.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table></div>`
}
