import { systemClock } from '@surehop/core/runtime/clock.ts'
import { callWithTimeout } from '@surehop/core/runtime/timeout.ts'
import type { MetricFamily } from '../metrics/families.ts'

/** How long the primary waits for one worker's metrics or hot links. */
export const REPORT_TIMEOUT_MS = 2_000

/**
 * Aggregates the metrics of all workers. An unresponsive worker's last report is reused. Its
 * counters are kept after it exits, because a counter must never decrease.
 */
export class ClusterMetrics<Worker> {
  readonly #collectMetrics: (worker: Worker, includeShared: boolean) => Promise<MetricFamily[]>
  readonly #lastReports = new Map<Worker, MetricFamily[]>()
  #exitedWorkerTotals: MetricFamily[] = []

  constructor(collectMetrics: (worker: Worker, includeShared: boolean) => Promise<MetricFamily[]>) {
    this.#collectMetrics = collectMetrics
  }

  async scrape(workers: Worker[]): Promise<string> {
    const { aggregateMetrics, formatMetrics } = await import('../metrics/exposition.ts')
    const collections = workers.map(async (worker, i) => {
      const collectMetrics = (): Promise<MetricFamily[]> => this.#collectMetrics(worker, i === 0)
      this.#lastReports.set(
        worker,
        await callWithTimeout(systemClock, REPORT_TIMEOUT_MS, 'a worker', collectMetrics),
      )
    })
    await Promise.allSettled(collections)
    for (const [worker, families] of this.#lastReports) {
      if (workers.includes(worker)) continue
      this.#lastReports.delete(worker)
      const cumulativeFamilies = families.filter(({ type }) => type !== 'gauge')
      this.#exitedWorkerTotals = await aggregateMetrics([
        this.#exitedWorkerTotals,
        cumulativeFamilies,
      ])
    }
    return formatMetrics(
      await aggregateMetrics([...this.#lastReports.values(), this.#exitedWorkerTotals]),
    )
  }
}
