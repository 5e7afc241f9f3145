import { type Metric, Registry } from '@prometheus-io/client'
import type { MetricFamily } from './families.ts'

/** Merges the metrics of several processes, using each family's `aggregator`. */
export async function aggregateMetrics(
  familiesByProcess: MetricFamily[][],
): Promise<MetricFamily[]> {
  const registry = Registry.aggregate(familiesByProcess)
  return (await registry.getMetricsAsJSON()) as unknown as MetricFamily[]
}

/** Serializes `families` in the Prometheus text format. */
export function formatMetrics(families: MetricFamily[]): Promise<string> {
  const registry = new Registry()
  for (const family of families) {
    registry.registerMetric({ name: family.name, get: async () => family } as unknown as Metric)
  }
  return registry.metrics()
}
