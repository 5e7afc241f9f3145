import { computeMedian } from '@surehop/testing/report'
import type { Result } from './run.ts'
import { LatencyHistogram, type Sample } from './sample.ts'
import type { Contender } from './scenario.ts'

export interface Measurement {
  contender: Contender
  warmUp: Sample[]
  rounds: Sample[]
  problems: string[]
}

/** Above this event loop utilization, the load generator counts as saturated. */
const MAX_GENERATOR_UTILIZATION = 0.95

const computeRate = (sample: Sample): number => sample.operations / sample.seconds

function sumField(samples: Sample[], field: 'operations' | 'wrong' | 'cpuMicroseconds'): number {
  return samples.reduce((sum, sample) => sum + (sample[field] ?? 0), 0)
}

function getTailLatency({ latencies }: Sample): number | never[] {
  const latency = latencies?.getPercentiles()
  return latency?.p99 ?? latency?.p50 ?? []
}

function computeSpread(values: number[]): number | undefined {
  const middle = computeMedian(values)
  if (values.length < 2 || middle === 0) return undefined
  return (Math.max(...values) - Math.min(...values)) / 2 / middle
}

export function summarizeMeasurement(measurement: Measurement, baseline: Sample[]): Result {
  const { contender, warmUp, rounds } = measurement
  const { name, kind = 'surehop' } = contender
  const rates = rounds.map(computeRate)
  const ratios = rates.flatMap((rate, round) => {
    const baselineRound = baseline[round]
    return baselineRound?.operations ? [rate / computeRate(baselineRound)] : []
  })

  // Pooled, because a median of the rounds' percentiles would hide a stall in one of them.
  const latencies = new LatencyHistogram()
  for (const round of rounds) if (round.latencies) latencies.add(round.latencies)

  const wrong = sumField([...warmUp, ...rounds], 'wrong')
  const wrongResultProblems = wrong > 0 && kind !== 'naive' ? [`${wrong} wrong results`] : []
  return {
    name,
    kind,
    perSecond: computeMedian(rates),
    spread: computeSpread(rates),
    ratio: computeMedian(ratios),
    latency: latencies.getPercentiles(),
    p99Spread: computeSpread(rounds.flatMap(getTailLatency)),
    cpuMicrosecondsEach:
      sumField(rounds, 'cpuMicroseconds') / sumField(rounds, 'operations') || undefined,
    peakMegabytes: Math.max(0, ...rounds.map((round) => round.peakMegabytes ?? 0)) || undefined,
    generatorLimited:
      computeMedian(rounds.map((round) => round.generatorUtilization ?? 0)) >
      MAX_GENERATOR_UTILIZATION,
    operations: sumField([...warmUp, ...rounds], 'operations'),
    wrong,
    problems: [...wrongResultProblems, ...measurement.problems],
  }
}
