import type { Comparison, Result, Run } from '../run.ts'

// Builders for the reports' tests.

export function createResult(fields: Partial<Result> = {}): Result {
  return {
    name: 'SQLite',
    kind: 'surehop',
    perSecond: 1000,
    spread: 0.05,
    ratio: 1,
    generatorLimited: false,
    operations: 10_000,
    wrong: 0,
    problems: [],
    ...fields,
  }
}

export function createComparison(results: Result[], fields: Partial<Comparison> = {}): Comparison {
  return { name: 'redirect', title: 'Redirects', judgedBy: 'rate', results, ...fields }
}

export function createRun(scenarios: Comparison[], fields: Partial<Run> = {}): Run {
  return {
    format: 1,
    startedAt: '2026-01-01T00:00:00.000Z',
    command: 'npm run bench',
    machine: '2 cores',
    skipped: [],
    stores: [],
    scenarios,
    ...fields,
  }
}
