import type { MetricFamily } from './families.ts'
import type { MetricsSource } from './meters.ts'

export type MetricsCollector = (includeShared: boolean) => Promise<MetricFamily[]>
/** Resolves to the response body of `/metrics`. */
export type MetricsScraper = () => Promise<string>

// The metrics library is imported on the first scrape, to reduce startup time.

export function createLazyCollector(service: MetricsSource): MetricsCollector {
  let collector: Promise<MetricsCollector> | undefined
  return async (includeShared) => {
    collector ??= import('./families.ts').then(({ createMetricsCollector }) =>
      createMetricsCollector(service),
    )
    return (await collector)(includeShared)
  }
}

export function createScraper(collector: MetricsCollector): MetricsScraper {
  return async () => (await import('./exposition.ts')).formatMetrics(await collector(true))
}
