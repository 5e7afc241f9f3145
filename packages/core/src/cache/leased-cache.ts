import type { Clock } from '../runtime/clock.ts'
import { SurehopError } from '../runtime/errors.ts'
import type { ChangePage } from '../storage/change-log.ts'
import type { ChangeFeed } from './change-feed.ts'
import type { ChangeFollower } from './change-follower.ts'
import { LocalCache, type LocalEntry } from './local-cache.ts'
import type { ReplicaTier } from './replica-tier.ts'
import type { SharedTier } from './shared-tier.ts'

interface LeasedCacheOptions<Value> {
  feed: ChangeFeed
  clock: Clock
  /** Reads the primary store. The read must start after the call. Undefined is never cached. */
  load(key: string): Promise<Value | undefined>
  /**
   * A change log key that invalidates every entry. If omitted, a change invalidates only the entry
   * with the same key.
   */
  changeKey?: string
  estimateBytes(value: Value): number
  local: { maxBytes: number; ttlSeconds?: number } | false
  shared?: SharedTier<Value>
  replicas?: ReplicaTier<Value>
}

/**
 * A read-through cache that reflects every edit that has returned (guarantee G3). Links, API keys,
 * notification preferences and domains each have one.
 */
export class LeasedCache<Value extends { key: string }> {
  localHits = 0
  readonly #options: LeasedCacheOptions<Value>
  readonly #clock: Clock
  readonly #local: LocalCache<Value>
  /** With no tier in front of the primary, no lease is needed. */
  readonly #isPrimaryOnly: boolean
  /** Handles a cache miss, by reading a replica or the primary. */
  readonly #fetch: (key: string) => Promise<Value | undefined>
  /** Pending reads that no change has invalidated. Only these may be joined or cached. */
  readonly #pendingReads = new Map<string, Promise<Value | undefined>>()

  constructor(options: LeasedCacheOptions<Value>) {
    const { load, local, shared, replicas } = options
    this.#options = options
    this.#clock = options.clock
    this.#local = new LocalCache(local ? local.maxBytes : 0)
    this.#isPrimaryOnly = !local && !shared && !replicas
    this.#fetch = replicas ? (key) => replicas.readThrough(key, load) : load
    options.feed.subscribe((page, hasGap, partition) => this.#applyChanges(page, hasGap, partition))
  }

  get localBytes(): number {
    return this.#local.bytes
  }

  /** The cached value, if it can be trusted without waiting. */
  peek(key: string, now: number, monotonic: number = this.#clock.monotonic()): Value | undefined {
    const entry = this.#local.get(key)
    if (entry === undefined) return undefined
    if (!isFresh(entry, monotonic) || !this.#getFollower(key).hasValidLease(now, monotonic)) {
      return undefined
    }
    this.localHits++
    return entry.value
  }

  /** False while `get` may return a stale value for this key, because of an outage. */
  hasValidLease(key: string, now: number): boolean {
    return this.#isPrimaryOnly || this.#getFollower(key).hasValidLease(now, this.#clock.monotonic())
  }

  /** Undefined only ever comes from a read of the primary that started after this call. */
  async get(key: string): Promise<Value | undefined> {
    const { load, shared, replicas } = this.#options
    if (this.#isPrimaryOnly) return load(key)

    const follower = this.#getFollower(key)
    const monotonic = this.#clock.monotonic()
    const isCurrent =
      follower.hasValidLease(this.#clock.now(), monotonic) || (await follower.catchUp())
    const entry = this.#local.get(key)
    if (entry && (!isCurrent || isFresh(entry, monotonic))) {
      this.localHits++
      return entry.value
    }
    if (!isCurrent) {
      const staleValue = (await shared?.get(key)) ?? (await replicas?.readDuringOutage(key))
      if (staleValue !== undefined) return staleValue
      throw new SurehopError('store-unavailable', 'The store could not be reached.')
    }

    try {
      // A pending read may predate the create of the key, so its "not found" is read again.
      const pendingRead = this.#pendingReads.get(key)
      return pendingRead ? ((await pendingRead) ?? (await load(key))) : await this.#read(key)
    } catch (error) {
      // The entry's TTL has expired, but the change log shows no change to it.
      if (entry) return entry.value
      throw error
    }
  }

  /**
   * Guards against this interleaving: the read gets the old row, an edit commits, a poll finds
   * nothing cached to evict, and then the read returns. That poll has removed the read from
   * `#pendingReads`, so its value is not cached, and reaches only callers that started before the
   * edit returned.
   */
  #read(key: string): Promise<Value | undefined> {
    const { shared } = this.#options
    /** False if a change has removed the read already. */
    const removePendingRead = (): boolean =>
      this.#pendingReads.get(key) === read && this.#pendingReads.delete(key)
    const read: Promise<Value | undefined> = (
      shared ? shared.readThrough(key, this.#fetch) : this.#fetch(key)
    ).then(
      (value) => {
        if (value === undefined) this.#local.delete(key)
        if (removePendingRead() && value !== undefined) this.#storeLocally(value)
        return value
      },
      (error: unknown) => {
        removePendingRead()
        throw error
      },
    )
    this.#pendingReads.set(key, read)
    return read
  }

  #storeLocally(value: Value): void {
    const { local, estimateBytes } = this.#options
    if (!local) return
    const { ttlSeconds = NO_TTL_SECONDS } = local
    const staleAt = Math.ceil(this.#clock.monotonic() / 1_000 + ttlSeconds)
    // The caller's key may be a slice that would keep a whole request line in memory.
    this.#local.set(value.key, value, estimateBytes(value), staleAt)
  }

  #getFollower(key: string): ChangeFollower {
    return this.#options.feed.getFollower(this.#options.changeKey ?? key)
  }

  #applyChanges({ changes }: ChangePage, hasGap: boolean, partition: number): void {
    const { changeKey, feed } = this.#options
    if (hasGap || changes.some(({ key }) => key === changeKey)) {
      // Entries of other partitions stay: those partitions may be down, and served from this cache.
      const isInPartition = (key: string): boolean =>
        feed.partitionOf(changeKey ?? key) === partition
      this.#local.deleteMatching(isInPartition)
      for (const key of this.#pendingReads.keys().filter(isInPartition))
        this.#pendingReads.delete(key)
    }
    if (changeKey !== undefined) return
    for (const { key } of changes) {
      this.#local.delete(key)
      this.#pendingReads.delete(key)
    }
  }
}

/** Ten years. Infinity would make V8 box `staleAt` in the entries of every cache. */
const NO_TTL_SECONDS = 315_000_000

function isFresh(entry: LocalEntry<unknown>, monotonic: number): boolean {
  return monotonic < entry.staleAt * 1_000
}
