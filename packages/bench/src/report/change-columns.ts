import type { Change, ScenarioChanges } from './changes.ts'
import { type Column, removeEmptyColumns } from './columns.ts'
import { formatNumber, formatRatio, formatSignedPercent, selectTimeUnit } from './number-formats.ts'

function formatTransition(before: string, after: string): string {
  if (before === '' && after === '') return ''
  return `${before || '?'} → ${after || '?'}`
}

export function buildChangeColumns({ changes }: ScenarioChanges): Column[] {
  const results = changes.flatMap(({ before, after }) => [before, after])
  const unit = selectTimeUnit(results.flatMap(({ latency }) => latency?.p99 ?? []))
  const buildColumn = (heading: string, formatCell: (change: Change) => string): Column => ({
    heading,
    cells: changes.map(formatCell),
  })
  return removeEmptyColumns([
    { ...buildColumn('contender', ({ after }) => after.name), isText: true },
    buildColumn('change', ({ relativeChange }) => formatSignedPercent(relativeChange)),
    { ...buildColumn('verdict', ({ verdict }) => verdict), isText: true },
    buildColumn('per second', ({ before, after }) =>
      formatTransition(formatNumber(before.perSecond), formatNumber(after.perSecond)),
    ),
    buildColumn('ratio', ({ ratios }) =>
      formatTransition(formatRatio(ratios?.[0]), formatRatio(ratios?.[1])),
    ),
    buildColumn(`p99 ${unit.symbol}`, ({ before, after }) =>
      formatTransition(unit.format(before.latency?.p99), unit.format(after.latency?.p99)),
    ),
  ])
}

/** Describes the metric of the "change" column. */
export function describeMetric({ metric, reference }: ScenarioChanges): string {
  if (metric === 'ratio') return `compared by the ratio to "${reference}"`
  if (metric === 'rate') return 'compared by the rate, with no baseline to correct for the machine'
  return 'compared by p99, or by the median of a few long steps'
}
