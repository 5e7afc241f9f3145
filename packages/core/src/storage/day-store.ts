import { DAY_MS } from '../runtime/time-units.ts'

/** Identifies a row by link key and by `day`, the number of UTC days since the Unix epoch. */
export interface DayId {
  key: string
  day: number
}

export interface DayRow extends DayId {
  /** The day's counts, serialized by core. The store does not parse them. */
  counts: string
}

/** One round of aggregation, which merges pending click events into the daily counts. */
export interface Fold {
  /** The round's number, which is greater than that of every earlier round. */
  round: number
  /** The number of batches in this round. */
  batches: number
}

/** How long the caller of `beginFold` has exclusive use of a round. */
export const FOLD_LEASE_MS = 60_000
/** The maximum number of batches in a round. */
export const FOLD_BATCHES = 120

/**
 * Stores daily counts, and the pending `events` of click batches. A fold is one round of
 * aggregating those events into the counts: `beginFold`, then calls of `eventsOf`, `read` and
 * `write`, then `endFold`.
 *
 * Each `write` has a `step` number, which increases across all rounds. Each row stores the last
 * step that was applied to it, so an interrupted round can be replayed from its start without
 * counting anything twice.
 */
export interface DayStore {
  /**
   * Atomically leases a round for `FOLD_LEASE_MS`. If a round is unfinished and its lease has
   * expired, returns that round again, with the same number and batches. If none is unfinished,
   * starts one with the oldest pending batches, at most `FOLD_BATCHES`.
   *
   * Returns undefined if the unfinished round is still leased, or if no batch is pending.
   */
  beginFold(now: number): Promise<Fold | undefined>
  /**
   * Returns the `events` of the round's batch with the index `batch`, where 0 is the oldest.
   * Returns undefined once the round has ended.
   */
  eventsOf(round: number, batch: number): Promise<string | undefined>
  /** Ends the round and deletes its events. Does nothing if it has already ended. */
  endFold(round: number): Promise<void>
  /** Returns each row's `counts` in the order of `days`, with undefined for a missing row. */
  read(days: readonly DayId[]): Promise<(string | undefined)[]>
  /** Atomically inserts or replaces each row, unless its stored step is `step` or higher. */
  write(step: number, rows: readonly DayRow[]): Promise<void>
  /** Returns the rows of `keys` from day `from` to day `to` inclusive, in any order. */
  range(keys: readonly string[], from: number, to: number): Promise<DayRow[]>
  /** Deletes the rows of all months before `month`, which is a result of `monthOf`. */
  dropBefore(month: number): Promise<void>
}

/** Converts days since the Unix epoch to months since January 1970. */
export function monthOf(day: number): number {
  const date = new Date(day * DAY_MS)
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth()
}

/** Converts months since January 1970 to days since the Unix epoch. */
export function firstDayOf(month: number): number {
  return Date.UTC(1970, month) / DAY_MS
}
