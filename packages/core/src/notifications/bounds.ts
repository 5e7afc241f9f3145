import { DAY_MS } from '../runtime/time-units.ts'

/** The maximum length of each write queue. Further writes are rejected with `overloaded`. */
export const MAX_QUEUED_WRITES = 100_000

/** How long deliveries, and the chunks of an audience, are kept. */
export const RETENTION_MS: number = 30 * DAY_MS
