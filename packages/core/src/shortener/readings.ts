import type { ClickReadings } from '../analytics/ingest/click-buffer.ts'

/** A snapshot of a shortener's metrics. Counters start when it is created. */
export interface Readings {
  /** Lookups of codes, by the tier that served them. */
  lookups: { local: number; shared: number; replica: number; store: number }
  localCacheBytes: number
  /** Calls that wait for a round trip. */
  queued: { reads: number; writes: number }
  clicks: ClickReadings & { missedByListeners: number }
}
