import type { Comparison, StoreSummary } from '../run.ts'
import {
  buildResultColumns,
  buildStoreColumns,
  GENERATOR_NOTE,
  listProblems,
  STORES_TITLE,
} from './columns.ts'
import { formatNote, formatParagraph, formatTable } from './text-layout.ts'

/** Empty when no store was measured. */
export function formatStoresTable(stores: StoreSummary[]): string {
  if (stores.length === 0) return ''
  return [`Stores: ${STORES_TITLE}`, ...formatTable(buildStoreColumns(stores)), ''].join('\n')
}

export function formatComparisonTable(comparison: Comparison): string {
  const { name, title, results } = comparison
  const notes = listProblems(comparison).map((problem) => `FAILED ${problem}`)
  if (results.some((result) => result.generatorLimited)) notes.push(GENERATOR_NOTE)
  return [
    formatParagraph(`${name}: ${title}`),
    ...formatTable(buildResultColumns(comparison)),
    ...notes.map(formatNote),
    '',
  ].join('\n')
}
