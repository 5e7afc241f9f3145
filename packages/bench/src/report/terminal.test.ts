import { expect, test } from 'vitest'
import { formatComparisonTable, formatStoresTable } from './terminal.ts'
import { createComparison, createResult } from './test-runs.ts'

function parseCells(table: string): string[][] {
  const rows = table.trimEnd().split('\n').slice(1)
  return rows.map((row) => row.trim().split(/ {2,}/))
}

test('prints one row for each store, and drops empty columns', () => {
  const store = { name: 'Redis', readsPerSecond: 81_234.5, createsPerSecond: 0.5 }
  expect(
    parseCells(formatStoresTable([{ ...store, durability: 'fsync', spansHosts: false }])),
  ).toEqual([
    ['store', 'reads/s', 'creates/s', 'durability', 'spans hosts'],
    ['Redis', '81,235', '0.500', 'fsync', 'no'],
  ])
  expect(formatStoresTable([])).toBe('')
})

test('keeps three digits of a latency, in the unit that suits the table', () => {
  const getCells = (p999: number) =>
    parseCells(
      formatComparisonTable(
        createComparison([createResult({ latency: { p50: 0.00031, p99: 2, p999 } })]),
      ),
    )
  expect(getCells(12.34)[0]).toContain('p50 µs')
  expect(getCells(12.34)[1]?.slice(3)).toEqual(['0.310', '2,000', '12,300'])
  expect(getCells(1234)[0]).toContain('p50 ms')
  expect(getCells(1234)[1]?.slice(3)).toEqual(['0.000310', '2.00', '1,230'])
})

test('counts wrong results where a design is naive or a result was wrong', () => {
  expect(formatComparisonTable(createComparison([createResult()]))).not.toContain('wrong')
  expect(formatComparisonTable(createComparison([createResult({ kind: 'naive' })]))).toMatch(
    /wrong\n.* 0\n/,
  )
  expect(formatComparisonTable(createComparison([createResult({ wrong: 3 })]))).toMatch(
    /wrong\n.* 3 \(0\.03%\)\n/,
  )
})

test('shows a tiny ratio, but none when the metric is latency', () => {
  const results = [createResult(), createResult({ name: 'Redis', ratio: 0.00042 })]
  expect(formatComparisonTable(createComparison(results))).toContain('0.00042')
  expect(formatComparisonTable(createComparison(results, { judgedBy: 'latency' }))).not.toContain(
    'ratio',
  )
})

test('notes failures and a busy load generator', () => {
  const result = createResult({ generatorLimited: true, problems: ['3 clicks were lost'] })
  const table = formatComparisonTable(createComparison([result]))
  expect(table).toContain('SQLite*')
  expect(table).toContain('FAILED SQLite: 3 clicks were lost')
  expect(table).toContain('* The load generator')
})

test('wraps a long name to stay within 110 columns, and loses none of it', () => {
  const name = 'rate-limiter-flexible, fixed window, on Redis alone'
  const wideResult = createResult({
    name,
    perSecond: 30_000_000,
    latency: { p50: 0.00031, p99: 12, p999: 1500 },
    cpuMicrosecondsEach: 0.0333,
    peakMegabytes: 1200,
    wrong: 9,
  })
  const table = formatComparisonTable(
    createComparison([wideResult, createResult()], { title: 'word '.repeat(40) }),
  )
  for (const line of table.split('\n')) expect(line.length).toBeLessThanOrEqual(110)
  for (const word of name.split(' ')) expect(table).toContain(word)
})
