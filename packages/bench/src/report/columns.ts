import type { Comparison, Latency, Result, StoreSummary } from '../run.ts'
import {
  formatFraction,
  formatInteger,
  formatNumber,
  formatRatio,
  formatSpread,
  selectTimeUnit,
} from './number-formats.ts'

/**
 * A plain-text column, for both the terminal and HTML. A table's first column has the row names.
 */
export interface Column {
  heading: string
  cells: string[]
  /** Text is left-aligned and may wrap. Numbers are right-aligned. */
  isText?: boolean
}

export const PERCENTILES: [key: keyof Latency, label: string][] = [
  ['p50', 'p50'],
  ['p99', 'p99'],
  ['p999', 'p99.9'],
]

export const STORES_TITLE = 'Through the library, with 50 callers and no cache'

export const GENERATOR_NOTE =
  '* The load generator was saturated, so this contender may be faster. If it is the first, the ratios may be too high. Compare CPU time.'

export function removeEmptyColumns(columns: Column[]): Column[] {
  return columns.filter(({ cells }) => cells.some((cell) => cell !== ''))
}

function formatBoolean(value: boolean | undefined): string {
  if (value === undefined) return ''
  return value ? 'yes' : 'no'
}

export function buildStoreColumns(stores: StoreSummary[]): Column[] {
  return removeEmptyColumns([
    { heading: 'store', cells: stores.map((store) => store.name), isText: true },
    { heading: 'reads/s', cells: stores.map((store) => formatNumber(store.readsPerSecond)) },
    { heading: 'creates/s', cells: stores.map((store) => formatNumber(store.createsPerSecond)) },
    { heading: 'bytes a link', cells: stores.map((store) => formatInteger(store.bytesPerLink)) },
    { heading: 'durability', cells: stores.map((store) => store.durability), isText: true },
    {
      heading: 'spans hosts',
      cells: stores.map((store) => formatBoolean(store.spansHosts)),
      isText: true,
    },
  ])
}

/** The asterisk refers to `GENERATOR_NOTE`. */
export function formatLabel({ name, generatorLimited }: Result): string {
  return generatorLimited ? `${name}*` : name
}

export function collectLatencies(results: Result[]): number[] {
  return results
    .flatMap(({ latency }) => Object.values(latency ?? {}))
    .filter((ms): ms is number => Number.isFinite(ms))
}

export function hasRatios({ judgedBy, results }: Comparison): boolean {
  return judgedBy === 'rate' && results.length > 1
}

export function buildResultColumns(comparison: Comparison): Column[] {
  const { results } = comparison
  const unit = selectTimeUnit(collectLatencies(results))
  const showRatio = hasRatios(comparison)
  const hasNaive = results.some(({ kind }) => kind === 'naive')
  const showWrong = hasNaive || results.some(({ wrong }) => wrong > 0)
  const buildColumn = (heading: string, formatCell: (result: Result) => string): Column => ({
    heading,
    cells: results.map(formatCell),
  })
  return removeEmptyColumns([
    { ...buildColumn('contender', formatLabel), isText: true },
    buildColumn('per second', (result) => formatNumber(result.perSecond)),
    buildColumn('spread', (result) => formatSpread(result.spread)),
    buildColumn('ratio', (result) => (showRatio ? formatRatio(result.ratio) : '')),
    ...PERCENTILES.map(([key, label]) =>
      buildColumn(`${label} ${unit.symbol}`, (result) => unit.format(result.latency?.[key])),
    ),
    buildColumn('CPU µs', (result) => formatNumber(result.cpuMicrosecondsEach)),
    buildColumn('peak MB', (result) => formatInteger(result.peakMegabytes)),
    buildColumn('right/s', (result) => (hasNaive ? formatNumber(computeCorrectRate(result)) : '')),
    buildColumn('wrong', (result) => (showWrong ? formatWrongCount(result) : '')),
  ])
}

/** Formats each problem as "contender: problem". */
export function listProblems({ results }: Comparison): string[] {
  return results.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`))
}

function formatWrongCount({ wrong, operations }: Result): string {
  return wrong > 0 ? `${formatInteger(wrong)} (${formatFraction(wrong / operations)})` : '0'
}

function computeCorrectRate({ perSecond, wrong, operations }: Result): number {
  return perSecond * (1 - wrong / operations)
}
