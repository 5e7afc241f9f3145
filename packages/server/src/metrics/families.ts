import { collectDefaultMetrics, Registry } from '@prometheus-io/client'
import type { MetricsSource } from './meters.ts'
import { BUCKET_SECONDS, type DurationHistogram } from './meters.ts'

type Sample = { value: number; labels: Record<string, string | number>; metricName?: string }

export interface MetricFamily {
  name: string
  type: string
  help: string
  values: Sample[]
  /** The function that merges the workers' values, such as `sum` or `max`. */
  aggregator: string
}

function createFamilyFactory(
  type: string,
  aggregator: string,
): (suffix: string, help: string, values: Sample[]) => MetricFamily {
  return (suffix, help, values) => ({ name: `surehop_${suffix}`, type, help, values, aggregator })
}

const createCounter = createFamilyFactory('counter', 'sum')
const createGauge = createFamilyFactory('gauge', 'sum')
/** For a gauge whose sum over the workers is meaningless. */
const createMaxGauge = createFamilyFactory('gauge', 'max')

const toSingleSample = (value: number): Sample[] => [{ value, labels: {} }]

function toLabeledSamples(label: string, values: Record<string, number>): Sample[] {
  return Object.entries(values).map(([name, value]) => ({ value, labels: { [label]: name } }))
}

function createHistogram(
  suffix: string,
  help: string,
  label: string,
  histograms: Record<string, DurationHistogram>,
): MetricFamily {
  const metric = `surehop_${suffix}`
  const values = Object.entries(histograms).flatMap(([name, { counts, sum }]) => {
    const labels = { [label]: name }
    let count = 0
    const buckets = [...BUCKET_SECONDS, '+Inf'].map((le, i) => {
      count += counts[i] ?? 0
      return { metricName: `${metric}_bucket`, labels: { ...labels, le }, value: count }
    })
    return [
      ...buckets,
      { metricName: `${metric}_sum`, labels, value: sum },
      { metricName: `${metric}_count`, labels, value: count },
    ]
  })
  return createFamilyFactory('histogram', 'sum')(suffix, help, values)
}

/** No label contains a code, an owner or an address, so cardinality is bounded. */
async function collectServiceMetrics(
  { links, meters, clickStream }: MetricsSource,
  includeShared: boolean,
): Promise<MetricFamily[]> {
  const { lookups, queued, clicks, localCacheBytes } = links.readings()
  const [hottest] = links.hottest(1)
  const backlog = includeShared ? await clickStream?.backlog().catch(() => undefined) : undefined
  const breakers = [...meters.breakers.values()].map(({ down, ...labels }) => ({
    value: down,
    labels,
  }))
  return [
    createCounter(
      'redirects_total',
      'Visits to short links.',
      toLabeledSamples('outcome', meters.redirects),
    ),
    createHistogram(
      'redirect_seconds',
      'Redirect latency. Cache hits are sampled.',
      'path',
      meters.redirectDurations,
    ),
    createCounter(
      'lookups_total',
      'Lookups of codes, by the tier that served them.',
      toLabeledSamples('tier', lookups),
    ),
    createGauge(
      'local_cache_bytes',
      'The size of the local cache.',
      toSingleSample(localCacheBytes),
    ),
    createHistogram(
      'store_seconds',
      'Round trips to the store.',
      'operation',
      meters.storeDurations,
    ),
    createGauge(
      'queue_depth',
      'Items queued for the store.',
      toLabeledSamples('queue', {
        ...queued,
        clicks: clicks.waiting,
        ...(backlog && { click_stream: backlog.batches }),
      }),
    ),
    createMaxGauge(
      'click_lag_seconds',
      'The age of the oldest click that is not in the database.',
      toLabeledSamples('stage', {
        buffer: clicks.lagSeconds,
        ...(backlog && { stream: backlog.lagSeconds }),
      }),
    ),
    createCounter(
      'clicks_dropped_total',
      'Clicks that were lost to the totals, to the statistics, or to a listener.',
      toLabeledSamples('from', {
        totals: clicks.dropped,
        statistics: clicks.detailsDropped,
        listeners: clicks.missedByListeners,
      }),
    ),
    createCounter(
      'limiter_refusals_total',
      'Requests that a rate limit rejected.',
      toLabeledSamples('limit', meters.limiterRejections),
    ),
    createMaxGauge('breaker_open', '1 while a back end counts as down.', breakers),
    createMaxGauge(
      'blocklist_stale',
      '1 while the blocklist file is rejected and the last valid list is in effect.',
      toSingleSample(Number(meters.isBlocklistStale)),
    ),
    createMaxGauge(
      'hottest_link_share',
      "The hottest link's fraction of recent redirects.",
      toSingleSample(hottest?.share ?? 0),
    ),
    createGauge(
      'hottest_link_rate',
      "The hottest link's recent redirects per second.",
      toSingleSample(hottest?.perSecond ?? 0),
    ),
    createCounter('events_total', 'Logged events.', toLabeledSamples('type', meters.events)),
  ]
}

/**
 * Returns a collector of this process's metrics. `includeShared` adds those of shared back ends,
 * which are identical in every worker.
 */
export function createMetricsCollector(
  service: MetricsSource,
): (includeShared: boolean) => Promise<MetricFamily[]> {
  const runtimeRegistry = new Registry()
  collectDefaultMetrics({ register: runtimeRegistry, eventLoopMonitoringPrecision: 100 })
  // Quantiles cannot be aggregated across workers. A histogram records the same samples.
  runtimeRegistry.removeSingleMetric('nodejs_eventloop_utilization_summary')
  return async (includeShared) => {
    const serviceFamilies = await collectServiceMetrics(service, includeShared)
    return [
      ...serviceFamilies,
      ...((await runtimeRegistry.getMetricsAsJSON()) as unknown as MetricFamily[]),
    ]
  }
}
