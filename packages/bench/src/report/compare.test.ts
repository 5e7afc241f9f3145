import { expect, test } from 'vitest'
import type { Comparison, Result } from '../run.ts'
import { formatChangesTable } from './compare.ts'
import { createComparison, createResult, createRun } from './test-runs.ts'

function compareResults(
  before: Result[],
  after: Result[],
  fields: Partial<Comparison> = {},
): string {
  return formatChangesTable(
    createRun([createComparison(before, fields)]),
    createRun([createComparison(after, fields)]),
  )
}

function createFloorResult(fields: Partial<Result> = {}): Result {
  return createResult({ name: 'floor', kind: 'baseline', perSecond: 2000, ...fields })
}

test.each<[Partial<Result>, RegExp]>([
  [{ perSecond: 1090 }, /\+9% +within noise +1,000 → 1,090/],
  [{ perSecond: 1110 }, /\+11% +faster/],
  [{ perSecond: 890 }, /-11% +slower/],
  [{ perSecond: 890, spread: undefined }, /-11% +noise unknown/],
  [{ perSecond: 2000, problems: ['lost clicks'] }, /\+100% +FAILED/],
])('classifies %o using both spreads', (after, expected) => {
  expect(compareResults([createResult()], [createResult(after)])).toMatch(expected)
})

test('reports machine drift when the baseline slowed as much', () => {
  const table = compareResults(
    [createFloorResult(), createResult({ ratio: 0.5 })],
    [createFloorResult({ perSecond: 1000 }), createResult({ perSecond: 500, ratio: 0.5 })],
  )
  expect(table).toMatch(/floor .* -50% +machine drift/)
  expect(table).toMatch(/SQLite +0% +within noise +1,000 → 500 +0\.50 → 0\.50/)
})

test('finds a regression that a faster machine hides', () => {
  const table = compareResults(
    [createFloorResult(), createResult({ ratio: 0.5 })],
    [createFloorResult({ perSecond: 4000 }), createResult({ ratio: 0.25 })],
  )
  expect(table).toMatch(/SQLite .* -50% +slower/)
})

test('takes ratios to the same baseline when the first contender has changed', () => {
  const table = compareResults(
    [createFloorResult(), createResult({ ratio: 0.5 })],
    [
      createFloorResult({ name: 'new' }),
      createFloorResult({ ratio: 0.5 }),
      createResult({ ratio: 0.25 }),
    ],
  )
  expect(table).toMatch(/SQLite +0% +within noise .* 0\.50 → 0\.50/)
  expect(table).toContain('Only in this run: 1 contender ("new" in redirect).')
})

test('compares p99 when the metric is latency', () => {
  const createResultsWithP99 = (p99: number) => [
    createResult({ latency: { p50: 1, p99, p999: 9 }, p99Spread: 0.2 }),
  ]
  const table = compareResults(createResultsWithP99(2), createResultsWithP99(4), {
    judgedBy: 'latency',
  })
  expect(table).toMatch(/\+100% +higher latency .* 2\.00 → 4\.00/)
})

test('does not divide by a rate of zero', () => {
  expect(compareResults([createResult({ perSecond: 0 })], [createResult()])).toMatch(
    /no data +0 → 1,000/,
  )
})

test('lists the scenarios missing from a filtered run, and reports when the machines differ', () => {
  const scenarios = Array.from({ length: 35 }, (_, i) =>
    createComparison([createResult()], { name: `s${i}` }),
  )
  const table = formatChangesTable(
    createRun(scenarios),
    createRun(scenarios.slice(0, 1), { machine: '8 cores' }),
  )
  expect(table).toContain('Only in the previous run: 34 scenarios (s1; s2; s3; s4; and 30 more).')
  expect(table).toMatch(/machines differ.*\n +Before: 2 cores\n +Now: 8 cores/)
  expect(formatChangesTable(createRun(scenarios), createRun(scenarios))).not.toMatch(
    /machines differ|Only in/,
  )
  expect(formatChangesTable(createRun(scenarios), createRun([]))).toContain('no result in common')
})
