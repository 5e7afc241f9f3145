import { computeMedian } from '@surehop/testing/report'
import type { MemorySample } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import type { CheckResult } from './result.ts'

/** In a shorter-lived process, caches and compiled code still grow during the early samples. */
const MIN_LIFETIME_MS = 10 * 60_000
/** In a run at least this long, instance a and the worker both reach `MIN_LIFETIME_MS`. */
const MIN_RUN_SECONDS = 16 * 60
const MAX_GROWTH_RATIO = 0.1

interface ProcessLifetime {
  process: string
  durationMs: number
  /**
   * Median resident memory in the second quarter of the samples. `lateMegabytes` is that of the
   * last.
   */
  earlyMegabytes: number
  lateMegabytes: number
}

function summarizeLifetime(samples: MemorySample[]): ProcessLifetime {
  const first = samples[0] as MemorySample
  const last = samples.at(-1) as MemorySample
  const sizes = samples.map(({ megabytes }) => megabytes)
  const getQuarter = (nth: number): number[] =>
    sizes.slice(Math.floor((sizes.length * (nth - 1)) / 4), Math.ceil((sizes.length * nth) / 4))
  return {
    process: first.process,
    durationMs: last.at - first.at,
    earlyMegabytes: computeMedian(getQuarter(2)),
    lateMegabytes: computeMedian(getQuarter(4)),
  }
}

function findLongestLifetime(samples: MemorySample[]): ProcessLifetime {
  const lifetimes = [...Map.groupBy(samples, ({ pid }) => pid).values()].map(summarizeLifetime)
  return lifetimes.sort((a, b) => b.durationMs - a.durationMs)[0] as ProcessLifetime
}

function isCheckable({ process, durationMs }: ProcessLifetime): boolean {
  return process !== 'harness' && durationMs >= MIN_LIFETIME_MS
}

function formatLifetime(lifetime: ProcessLifetime): string {
  const { process, durationMs, earlyMegabytes, lateMegabytes } = lifetime
  const figures = `${earlyMegabytes.toFixed(1)} MB early and ${lateMegabytes.toFixed(1)} MB late`
  const judged = isCheckable(lifetime) ? '' : ', not checked'
  return `${process}: ${figures} over a lifetime of ${Math.round(durationMs / 1_000)} s${judged}`
}

export function checkFlatMemory({ memory, run }: History): CheckResult {
  const lifetimes = [...Map.groupBy(memory, ({ process }) => process).values()].map(
    findLongestLifetime,
  )
  const judged = lifetimes.filter(isCheckable)
  const grown = judged.filter(
    ({ earlyMegabytes, lateMegabytes }) => lateMegabytes > earlyMegabytes * (1 + MAX_GROWTH_RATIO),
  )
  return {
    title: 'Memory: it stays flat',
    violations: grown.map((lifetime) => `Memory grew in ${formatLifetime(lifetime)}`),
    notes: lifetimes.map(formatLifetime).sort(),
    counters: [
      {
        label: 'processes with a lifetime long enough to check',
        count: judged.length,
        minimum: run.seconds >= MIN_RUN_SECONDS ? 2 : 0,
      },
    ],
  }
}
