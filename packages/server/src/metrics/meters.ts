import type { Shortener, SurehopEvent } from '@surehop/core'
import type { RedirectMeter, RedirectOutcome } from '@surehop/core/redirect/redirect-handler.ts'

export const BUCKET_SECONDS = [
  0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10,
]

/** Cached redirects are sampled, because two clock reads are a measurable part of their cost. */
const CACHED_REDIRECTS_PER_SAMPLE = 16

export class DurationHistogram {
  /** The last element is the `+Inf` bucket. */
  readonly counts = new Float64Array(BUCKET_SECONDS.length + 1)
  sum = 0

  observe(seconds: number, weight: number): void {
    let bucket = 0
    while (seconds > (BUCKET_SECONDS[bucket] ?? Infinity)) bucket++
    ;(this.counts[bucket] as number) += weight
    this.sum += seconds * weight
  }
}

const BREAKER_TRANSITIONS: Partial<Record<SurehopEvent['type'], [backend: string, down: number]>> =
  {
    'store-unreachable': ['store', 1],
    'store-recovered': ['store', 0],
    'cache-outage': ['cache', 1],
    'cache-recovered': ['cache', 0],
    'replica-outage': ['replica', 1],
    'replica-recovered': ['replica', 0],
    'ranges-outage': ['ranges', 1],
    'ranges-recovered': ['ranges', 0],
    'provider-outage': ['provider', 1],
    'provider-recovered': ['provider', 0],
    'limiter-outage': ['limiter', 1],
    'limiter-recovered': ['limiter', 0],
  }

/** In-memory counters and histograms, which need no metrics library until the first scrape. */
export class Meters implements RedirectMeter {
  readonly redirects: Record<RedirectOutcome, number> = {
    active: 0,
    fallback: 0,
    preview: 0,
    speculative: 0,
    gone: 0,
    'not-found': 0,
    unavailable: 0,
  }
  readonly redirectDurations = { cache: new DurationHistogram(), store: new DurationHistogram() }
  readonly storeDurations: Record<string, DurationHistogram> = {}
  readonly limiterRejections: Record<string, number> = {}
  readonly breakers = new Map([['store', { backend: 'store', name: '', down: 0 }]])
  /** Prometheus's `increase` misses the first event of a series that does not start at 0. */
  readonly events: Record<string, number> = {
    'hot-link': 0,
    'blocklist-rejected': 0,
    'user-agent-replaced': 0,
  }
  isBlocklistStale = false
  #redirectsUntilSample = 1

  startRedirect(): number {
    if (--this.#redirectsUntilSample > 0) return 0
    this.#redirectsUntilSample = CACHED_REDIRECTS_PER_SAMPLE
    return performance.now()
  }

  finishRedirect(outcome: RedirectOutcome, path: 'cache' | 'store', startedAt: number): void {
    this.redirects[outcome]++
    if (startedAt === 0) return
    this.redirectDurations[path].observe(
      (performance.now() - startedAt) / 1_000,
      path === 'cache' ? CACHED_REDIRECTS_PER_SAMPLE : 1,
    )
  }

  readonly recordStoreCall = (operation: string, seconds: number): void => {
    this.storeDurations[operation] ??= new DurationHistogram()
    this.storeDurations[operation].observe(seconds, 1)
  }

  recordEvent({ type, subject = '' }: SurehopEvent): void {
    this.events[type] = (this.events[type] ?? 0) + 1
    if (type === 'blocklist-rejected') this.isBlocklistStale = true
    if (type === 'blocklist-recovered') this.isBlocklistStale = false
    const [backend, down = 0] = BREAKER_TRANSITIONS[type] ?? []
    if (backend) this.breakers.set(backend + subject, { backend, name: subject, down })
  }
}

/** What metrics are read from. */
export interface MetricsSource {
  links: Shortener
  meters: Meters
  clickStream: { backlog(): Promise<{ batches: number; lagSeconds: number }> } | undefined
}
