import { createPortSchema } from '../runtime/validation.ts'
import type { ChangePage, Position } from './change-log.ts'
import type { ClickSink } from './click-sink.ts'
import type { CodePool } from './code-pool.ts'
import type { JobQueue } from './job-queue.ts'
import type { KeyStore } from './key-store.ts'
import type { LimitStore } from './limit-store.ts'
import type { LinkRecord } from './link-record.ts'
import type { Listing } from './listing.ts'
import type { NotificationStore, Outbox } from './notification-store.ts'
import type { Ranges } from './ranges.ts'
import type { Replica } from './replica.ts'
import type { Slots } from './slots.ts'
import type { Uses } from './uses.ts'

export interface LinkWrite extends LinkRecord {
  /**
   * An event for the store's `outbox`, set only if the store has one. It is not part of the record.
   * Append it in the same atomic step as the write, and only if the write changes the link. A write
   * that conflicts, or that repeats an earlier insert, appends nothing.
   */
  event?: string
}

/**
 * Stores links. Each batch method returns one result per input, in input order. A write resolves
 * only once it is durable.
 *
 * Throw a `SurehopError` with the code `store-unavailable` for an outage. After an error that is
 * not a `SurehopError`, the shortener bisects the batch and retries it, to isolate the failing
 * record.
 */
export interface Store {
  /**
   * Atomically inserts each record whose `key` does not exist, and leaves existing records
   * unchanged. Returns true where the stored record now has the input's `id`, so a retried insert
   * also returns true.
   */
  insert(links: readonly LinkWrite[]): Promise<boolean[]>

  /**
   * Returns the records of `keys`, including deleted ones, with undefined for a missing key. It
   * must reflect every write that resolved before the call.
   */
  get(keys: readonly string[]): Promise<(LinkRecord | undefined)[]>

  /**
   * Replaces each record whose stored `version` is one less than the input's, and appends its key
   * to the change log in the same atomic step. Returns true for those, and false for the others.
   */
  update(links: readonly LinkWrite[]): Promise<boolean[]>

  /**
   * Reads the change log `partition`. If the log still contains the position `after`, the page's
   * `start` equals `after`. Otherwise `start` is any position that the log contains, and the caller
   * clears its caches.
   */
  changes(after: Position | undefined, partition: number): Promise<ChangePage>

  close(): Promise<void>

  /**
   * Rejects while the store is read-only, such as a replica or a demoted primary. Used by
   * `ready()`.
   */
  checkWritable?(): Promise<void>

  /** For a store with several change logs: returns the zero-based index of the log for `key`. */
  partitionOf?(key: string): number

  /** Read replicas, for redirects that miss the caches. `close` must close them too. */
  readonly replicas?: readonly Replica[]
  /** Click totals and statistics. */
  readonly clicks?: ClickSink
  /** Lists, searches and exports of links. */
  readonly listing?: Listing
  /** Required for `maxClicks`. */
  readonly uses?: Uses
  /** Hashed API keys. */
  readonly keys?: KeyStore
  /** Rate limit state that all instances share. */
  readonly limits?: LimitStore
  /**
   * Required for `reuse`, idempotency keys, and the `hash`, `shuffled` and `snowflake` code
   * generators. Must be durable.
   */
  readonly slots?: Slots
  /** Named counters, from which code generators reserve ranges. */
  readonly ranges?: Ranges
  /** Pregenerated codes, for `poolCodes`. */
  readonly pool?: CodePool
  /** Notification preferences and the delivery log. */
  readonly notifications?: NotificationStore
  /** The queue of notifications to send. */
  readonly jobs?: JobQueue
  /** Link events, committed together with their writes. */
  readonly outbox?: Outbox
}

export const storeOption = createPortSchema<Store>(
  'store',
  'insert',
  'get',
  'update',
  'changes',
  'close',
)
