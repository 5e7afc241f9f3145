import { bulkhead } from 'cockatiel'
import { type Batcher, createReadBatcher, createWriteBatcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { callStore } from '../runtime/timeout.ts'
import type { Namespace } from '../storage/link-key.ts'
import { toLinkKey } from '../storage/link-key.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { ExpiryQuery, Listing, ListQuery } from '../storage/listing.ts'
import { ALIKE_LIMIT } from '../storage/listing.ts'
import type { LinkWrite, Store } from '../storage/store.ts'
import { ClickLimits } from './click-limits.ts'
import { findByCodeVariant, isPossibleCode } from './code-variants.ts'
import { estimateLength } from './paginate.ts'

export interface WriteEventSource {
  /** Adds the event for this write, if any. `previous` is the record that an update replaces. */
  attach(record: LinkRecord, previous?: LinkRecord): LinkWrite | Promise<LinkWrite>
}

const LIST_TIMEOUT_MS = 10_000
/** A read with a higher `limit` can return over 5 MiB. */
const MAX_SMALL_LIMIT = 64
const MAX_CONCURRENT_LARGE_READS = 2
/** In characters, for the result of one batch if every fingerprint has `ALIKE_LIMIT` links. */
const MAX_FINGERPRINT_BATCH_LENGTH = 8_000_000
/** In characters. A store makes several copies of a batch while it writes it. */
const WRITE_WEIGHT = {
  max: 1_500_000,
  getWeight: (link: LinkWrite): number => estimateLength(link),
}

interface FingerprintLookup {
  fingerprint: number
  linkLength: number
}

/** Single-record access to a store, with batching, timeouts and bounded queues. */
export class LinkRepository {
  readonly limits: ClickLimits
  readonly #store: Store
  readonly #clock: Clock
  readonly #events: WriteEventSource | undefined
  readonly #reads: Batcher<string, LinkRecord | undefined>
  readonly #fingerprintLookups: Batcher<FingerprintLookup, LinkRecord[]> | undefined
  readonly #inserts: Batcher<LinkWrite, boolean>
  readonly #updates: Batcher<LinkWrite, boolean>
  readonly #largeReads = bulkhead(MAX_CONCURRENT_LARGE_READS, Infinity)

  constructor(
    store: Store,
    clock: Clock,
    maxQueuedWrites: number,
    events: WriteEventSource | undefined,
  ) {
    this.#store = store
    this.#clock = clock
    this.#events = events
    this.limits = new ClickLimits(store.uses, clock)
    const { listing } = store
    this.#reads = createReadBatcher(clock, (keys) => store.get(keys))
    this.#fingerprintLookups =
      listing &&
      createReadBatcher(
        clock,
        (lookups) => listing.alike(lookups.map(({ fingerprint }) => fingerprint)),
        {
          max: MAX_FINGERPRINT_BATCH_LENGTH,
          getWeight: ({ linkLength }) => ALIKE_LIMIT * linkLength,
        },
      )
    this.#inserts = createWriteBatcher(
      clock,
      maxQueuedWrites,
      (links) => store.insert(links),
      WRITE_WEIGHT,
    )
    this.#updates = createWriteBatcher(
      clock,
      maxQueuedWrites,
      (links) => store.update(links),
      WRITE_WEIGHT,
    )
  }

  get queueDepths(): { reads: number; writes: number } {
    return {
      reads: this.#reads.queueDepth,
      writes: this.#inserts.queueDepth + this.#updates.queueDepth,
    }
  }

  get(key: string): Promise<LinkRecord | undefined> {
    return this.#reads.add(key)
  }

  /** Finds a link by its exact code, or by the lower-cased code if the link ignores case. */
  async find(code: string, namespace: Namespace): Promise<LinkRecord | undefined> {
    const read = (variant: string): Promise<LinkRecord | undefined> =>
      this.get(toLinkKey(variant, namespace))
    return (
      (isPossibleCode(code) ? await read(code) : undefined) ?? findByCodeVariant(code, false, read)
    )
  }

  /**
   * Undefined if the store cannot look links up in this way. `linkLength` is the `estimateLength` of
   * a link with this fingerprint, and bounds the size of the batch.
   */
  findByFingerprint(fingerprint: number, linkLength: number): Promise<LinkRecord[]> | undefined {
    return this.#fingerprintLookups?.add({ fingerprint, linkLength })
  }

  insert(link: LinkRecord): Promise<boolean> {
    return this.#write(this.#inserts, link)
  }

  update(link: LinkRecord, previous: LinkRecord): Promise<boolean> {
    return this.#write(this.#updates, link, previous)
  }

  insertWithoutEvent(link: LinkRecord): Promise<boolean> {
    return this.#inserts.add(link)
  }

  /** An update that nobody is notified of. */
  updateWithoutEvent(link: LinkRecord): Promise<boolean> {
    return this.#updates.add(link)
  }

  #write(
    batcher: Batcher<LinkWrite, boolean>,
    link: LinkRecord,
    previous?: LinkRecord,
  ): Promise<boolean> {
    const write = this.#events?.attach(link, previous) ?? link
    return write instanceof Promise ? write.then((ready) => batcher.add(ready)) : batcher.add(write)
  }

  list(query: ListQuery): Promise<LinkRecord[]> {
    // A search can take seconds, and must not delay other owners' pages.
    const isThrottled = query.limit > MAX_SMALL_LIMIT && !query.text
    return this.#scan((listing) => listing.list(query), isThrottled)
  }

  listExpiring(query: ExpiryQuery): Promise<LinkRecord[]> {
    return this.#scan((listing) => listing.expiring(query), query.limit > MAX_SMALL_LIMIT)
  }

  listAll(after: LinkRecord | undefined, limit: number): Promise<LinkRecord[]> {
    return this.#scan((listing) => listing.everything(after, limit), limit > MAX_SMALL_LIMIT)
  }

  async #scan(
    read: (listing: Listing) => Promise<LinkRecord[]>,
    isThrottled: boolean,
  ): Promise<LinkRecord[]> {
    const { listing } = this.#store
    if (!listing) throw createUnsupportedError('Listing links', 'listing')
    const readWithTimeout = (): Promise<LinkRecord[]> =>
      callStore(this.#clock, LIST_TIMEOUT_MS, () => read(listing))
    if (!isThrottled) return readWithTimeout()
    // The outer timeout includes the time in the queue. The inner one releases the permit of a read
    // that hangs.
    return callStore(this.#clock, LIST_TIMEOUT_MS, () => this.#largeReads.execute(readWithTimeout))
  }
}
