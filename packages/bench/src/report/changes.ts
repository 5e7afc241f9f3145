import type { Comparison, Result, Run } from '../run.ts'

interface ResultPair {
  before: Result
  after: Result
}

export type Verdict =
  | 'faster'
  | 'slower'
  | 'lower latency'
  | 'higher latency'
  | 'within noise'
  | 'noise unknown'
  | 'machine drift'
  | 'FAILED'
  | 'FAILED before'
  | 'no data'

export interface Change extends ResultPair {
  /** The ratios to the baseline, or else to the first contender that is in both runs. */
  ratios: [before: number, after: number] | undefined
  /** The change of the metric, as a fraction of its old value. Not finite if a run lacks it. */
  relativeChange: number
  verdict: Verdict
}

export interface ScenarioChanges {
  name: string
  metric: 'rate' | 'ratio' | 'p99'
  /** The name of the contender that the ratios are relative to. */
  reference: string | undefined
  changes: Change[]
}

type Metric = ScenarioChanges['metric']

export function findByName<T extends { name: string }>(items: T[], name: string): T | undefined {
  return items.find((item) => item.name === name)
}

function pairResults(previous: Comparison, current: Comparison): ResultPair[] {
  return current.results.flatMap((after) => {
    const before = findByName(previous.results, after.name)
    return before ? [{ before, after }] : []
  })
}

function getFailureVerdict({ before, after }: ResultPair): Verdict | undefined {
  if (after.problems.length > 0) return 'FAILED'
  return before.problems.length > 0 ? 'FAILED before' : undefined
}

function isValidBaseline(pair: ResultPair): boolean {
  return pair.after.kind === 'baseline' && !getFailureVerdict(pair)
}

/** Rebases the ratios on `reference`, because the two runs may have different first contenders. */
function computeRatios({ before, after }: ResultPair, reference: ResultPair): [number, number] {
  return [before.ratio / reference.before.ratio, after.ratio / reference.after.ratio]
}

function computeRelativeChange({ before, after }: ResultPair, metric: Metric): number {
  if (metric !== 'p99') return after.perSecond / before.perSecond - 1
  if (!before.latency || !after.latency) return Number.NaN
  // A scenario with few samples has only p50.
  const key = before.latency.p99 && after.latency.p99 ? 'p99' : 'p50'
  return (after.latency[key] as number) / (before.latency[key] as number) - 1
}

function classifyChange(
  { before, after }: ResultPair,
  relativeChange: number,
  metric: Metric,
  baselineSpread: number,
): Verdict {
  if (!Number.isFinite(relativeChange)) return 'no data'
  const spread = metric === 'p99' ? 'p99Spread' : 'spread'
  if (Math.abs(relativeChange) <= (before[spread] ?? 0) + (after[spread] ?? 0) + baselineSpread) {
    return 'within noise'
  }
  if (before[spread] === undefined || after[spread] === undefined) return 'noise unknown'
  if (metric === 'p99') return relativeChange < 0 ? 'lower latency' : 'higher latency'
  return relativeChange > 0 ? 'faster' : 'slower'
}

function computeChange(
  pair: ResultPair,
  metric: Metric,
  reference: ResultPair | undefined,
): Change {
  const ratios = reference && computeRatios(pair, reference)
  const byRatio = metric === 'ratio' && pair !== reference
  const relativeChange =
    byRatio && ratios ? ratios[1] / ratios[0] - 1 : computeRelativeChange(pair, metric)
  const referenceSpread = (reference?.before.spread ?? 0) + (reference?.after.spread ?? 0)
  let verdict = classifyChange(pair, relativeChange, metric, byRatio ? referenceSpread : 0)
  const isSignificant = verdict === 'faster' || verdict === 'slower'
  if (isSignificant && metric === 'ratio' && pair === reference) verdict = 'machine drift'
  return { ...pair, ratios, relativeChange, verdict: getFailureVerdict(pair) ?? verdict }
}

/** Undefined when the previous run has none of the scenario's contenders. */
export function compareScenario(
  current: Comparison,
  previousRun: Run,
): ScenarioChanges | undefined {
  const previous = findByName(previousRun.scenarios, current.name)
  const pairs = previous ? pairResults(previous, current) : []
  if (pairs.length === 0) return undefined

  let metric: Metric = 'p99'
  let reference: ResultPair | undefined
  if (current.judgedBy === 'rate') {
    const baseline = pairs.find(isValidBaseline)
    reference = pairs.length > 1 ? (baseline ?? pairs[0]) : undefined
    metric = baseline && reference ? 'ratio' : 'rate'
  }
  const changes = pairs.map((pair) => computeChange(pair, metric, reference))
  return { name: current.name, metric, reference: reference?.after.name, changes }
}
