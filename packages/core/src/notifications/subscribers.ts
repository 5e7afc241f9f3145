import type { ChangeFeed } from '../cache/change-feed.ts'
import { waitForLeaseExpiry } from '../cache/change-follower.ts'
import { LeasedCache } from '../cache/leased-cache.ts'
import { type Batcher, createReadBatcher, createWriteBatcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import {
  type NotificationStore,
  PREFERENCES_CHANGED,
  type PreferenceRow,
} from '../storage/notification-store.ts'
import { MAX_QUEUED_WRITES } from './bounds.ts'
import type { Preferences } from './preferences.ts'

interface CachedPreferences {
  key: string
  preferences: Preferences | undefined
}

const PAGE_SIZE = 1_000
const CACHE_BYTES = 4 * 1024 * 1024
/**
 * A sentinel key, since no recipient is the empty string. Its entry has preferences if any
 * recipient has.
 */
const ANY_RECIPIENT = ''

/** Preferences, cached under the change log's lease: once a change has returned, every instance has it. */
export class Subscribers {
  readonly #store: NotificationStore
  readonly #clock: Clock
  readonly #reads: Batcher<string, string | undefined>
  readonly #writes: Batcher<PreferenceRow, undefined>
  #cache: LeasedCache<CachedPreferences>

  constructor(store: NotificationStore, feed: ChangeFeed, clock: Clock) {
    this.#store = store
    this.#clock = clock
    this.#reads = createReadBatcher(clock, (recipients) => store.getPreferences(recipients))
    this.#writes = createWriteBatcher(clock, MAX_QUEUED_WRITES, async (rows) => {
      await store.putPreferences([...new Map(rows.map((row) => [row.recipient, row])).values()])
      return []
    })
    this.#cache = this.#createCache(feed)
  }

  /** Follows another feed of the same store from now on, so that the process polls only once. */
  setFeed(feed: ChangeFeed): void {
    this.#cache = this.#createCache(feed)
  }

  /**
   * True only if the cache shows that there are no subscribers. Until there is one, a link write
   * costs only this check.
   */
  isKnownToBeEmpty(): boolean {
    const cached = this.#cache.peek(ANY_RECIPIENT, this.#clock.now())
    return cached !== undefined && cached.preferences === undefined
  }

  async hasAny(): Promise<boolean> {
    return (await this.#cache.get(ANY_RECIPIENT))?.preferences !== undefined
  }

  async getCached(recipient: string): Promise<Preferences | undefined> {
    if (!(await this.hasAny())) return undefined
    return (await this.#cache.get(recipient))?.preferences
  }

  /** Bypasses the cache. */
  async read(recipient: string): Promise<Preferences | undefined> {
    const json = await this.#reads.add(recipient)
    return json === undefined ? undefined : JSON.parse(json)
  }

  async put(recipient: string, preferences: Preferences | null): Promise<void> {
    await this.#writes.add({ recipient, preferences: preferences && JSON.stringify(preferences) })
    await waitForLeaseExpiry(this.#clock)
  }

  async *listRecipients(): AsyncGenerator<string> {
    let page = await this.#readPage(undefined, PAGE_SIZE)
    while (page.length > 0) {
      for (const { recipient } of page) yield recipient
      page = await this.#readPage(page.at(-1)?.recipient, PAGE_SIZE)
    }
  }

  #createCache(feed: ChangeFeed): LeasedCache<CachedPreferences> {
    return new LeasedCache({
      feed,
      clock: this.#clock,
      changeKey: PREFERENCES_CHANGED,
      load: (key) => this.#load(key),
      estimateBytes: (entry) => 100 + JSON.stringify(entry).length,
      local: { maxBytes: CACHE_BYTES },
    })
  }

  async #load(key: string): Promise<CachedPreferences> {
    if (key !== ANY_RECIPIENT) return { key, preferences: await this.read(key) }
    const rows = await this.#readPage(undefined, 1)
    return { key, preferences: rows.length > 0 ? {} : undefined }
  }

  #readPage(after: string | undefined, limit: number): Promise<PreferenceRow[]> {
    return callStore(this.#clock, WRITE_TIMEOUT_MS, () => this.#store.listPreferences(after, limit))
  }
}
