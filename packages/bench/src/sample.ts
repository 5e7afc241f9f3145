import { createHistogram, type RecordableHistogram } from 'node:perf_hooks'
import type { Latency } from './run.ts'

/** Records latencies to three significant digits, in bounded memory. */
export class LatencyHistogram {
  readonly #nanoseconds: RecordableHistogram = createHistogram()

  static fromMilliseconds(milliseconds: readonly number[]): LatencyHistogram {
    const latencies = new LatencyHistogram()
    for (const ms of milliseconds) latencies.record(ms)
    return latencies
  }

  record(milliseconds: number): void {
    this.#nanoseconds.record(Math.max(1, Math.round(milliseconds * 1e6)))
  }

  add(other: LatencyHistogram): void {
    this.#nanoseconds.add(other.#nanoseconds)
  }

  /** Omits a percentile until there are enough samples for it to differ from the maximum. */
  getPercentiles(): Latency | undefined {
    const { count } = this.#nanoseconds
    if (count === 0) return undefined
    const getPercentile = (percent: number): number => this.#nanoseconds.percentile(percent) / 1e6
    return {
      p50: getPercentile(50),
      p99: count < 100 ? undefined : getPercentile(99),
      p999: count < 1_000 ? undefined : getPercentile(99.9),
    }
  }
}

/** One timed round of one contender. */
export interface Sample {
  operations: number
  seconds: number
  wrong: number
  latencies?: LatencyHistogram
  /** The event loop utilization of the load generator during the round, from 0 to 1. */
  generatorUtilization?: number
  /** The CPU time of all threads of the measured process, including its deferred work. */
  cpuMicroseconds?: number
  peakMegabytes?: number
}
