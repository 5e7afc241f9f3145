import { type Batcher, createReadBatcher } from '../../runtime/batcher.ts'
import { type Clock, sleep } from '../../runtime/clock.ts'
import type { EventListener } from '../../runtime/events.ts'
import { generateUniqueId } from '../../runtime/random.ts'
import { SingleFlight } from '../../runtime/single-flight.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../../runtime/timeout.ts'
import {
  type ClickBatch,
  type ClickCounts,
  type ClickSink,
  sumClicks,
} from '../../storage/click-sink.ts'
import { ClickAccumulator } from './click-accumulator.ts'
import { MAX_PACKED_EVENTS, packEvents } from './packed-events.ts'

export const FLUSH_INTERVAL_MS = 1_000
/** How long `close` retries the flush. It equals the server's shutdown timeout for requests. */
const CLOSE_RETRY_PERIOD_MS = 15_000
const CLOSE_RETRY_INTERVAL_MS = 250
const MAX_BATCH_LINKS = 20_000

interface ClickBufferOptions {
  sink: ClickSink
  clock: Clock
  emit: EventListener
  /** While this many links have pending clicks, clicks on any other link are dropped. */
  maxLinks: number
  /** Called once for each accumulator, when it stops accepting clicks. */
  onSealed(accumulator: ClickAccumulator): void
  onStored(): void
}

export interface ClickReadings {
  waiting: number
  /** The age of the oldest click that is not stored yet. */
  lagSeconds: number
  dropped: number
  /** Counted in the totals, but missing from the statistics. */
  detailsDropped: number
}

/** Counts clicks in memory, and stores them about once a second, each exactly once (G4). */
export class ClickBuffer {
  readonly #options: ClickBufferOptions
  readonly #writer = generateUniqueId()
  #sequence = 0
  #open = new ClickAccumulator()
  /** The accumulator being stored, and its unacknowledged batches. Both are immutable. */
  #sealed: { accumulator: ClickAccumulator; batches: ClickBatch[] } | undefined
  #droppedCount = 0
  #reportedDropCount = 0
  #detailsDroppedCount = 0
  #isFailing = false
  #cancelTimer: (() => void) | undefined
  #isClosed = false
  readonly #flushing = new SingleFlight()
  readonly #totalsBatcher: Batcher<string, ClickCounts>
  readonly #pendingReads = new Set<Promise<unknown>>()

  constructor(options: ClickBufferOptions) {
    this.#options = options
    this.#totalsBatcher = createReadBatcher(options.clock, (keys) => options.sink.totals(keys))
  }

  add(
    key: string,
    agent: number,
    country: number,
    referrer: string | undefined,
    now: number,
  ): void {
    if (!this.#open.add(key, agent, country, referrer, now, this.#options.maxLinks))
      this.#droppedCount++
    if (this.#cancelTimer === undefined) this.#scheduleFlush()
  }

  /** Stored totals plus the clicks that are still buffered in this instance. */
  async totals(keys: readonly string[]): Promise<ClickCounts[]> {
    const readStoredTotals = (): Promise<ClickCounts[]> =>
      Promise.all(keys.map((key) => this.#totalsBatcher.add(key)))
    if (!keys.some((key) => this.hasPendingClicks(key))) return readStoredTotals()

    // A read that overlapped a write could count its clicks twice or not at all, so reads and
    // writes are mutually exclusive. A batch whose reply was lost may already be stored, so it is
    // retried first.
    if (this.#isFailing) await this.flush().catch(() => {})
    while (this.#flushing.current) await this.#flushing.waitUntilSettled()
    const pendingRead = readStoredTotals().then((stored) =>
      keys.map((key, i) => this.#addPendingClicks(key, stored[i])),
    )
    this.#pendingReads.add(pendingRead)
    return pendingRead.finally(() => this.#pendingReads.delete(pendingRead))
  }

  hasPendingClicks(key: string): boolean {
    if (this.#open.links.findIndex(key) >= 0) return true
    return this.#sealed !== undefined && this.#sealed.accumulator.links.findIndex(key) >= 0
  }

  /** Stores every click added so far. On failure it throws, and the clicks stay buffered. */
  async flush(): Promise<void> {
    // A flush in progress sealed its accumulator before this call, so it lacks the latest clicks.
    await this.#flushing.waitUntilSettled()
    return this.#flushing.run(() => this.#writeAll())
  }

  /** The last flush, which is retried in an outage. What it cannot store is reported as dropped. */
  async close(): Promise<void> {
    this.#isClosed = true
    const { clock } = this.#options
    const retryUntil = clock.monotonic() + CLOSE_RETRY_PERIOD_MS
    for (;;) {
      try {
        return await this.flush()
      } catch (error) {
        if (clock.monotonic() >= retryUntil) {
          this.#droppedCount += this.getReadings().waiting
          this.#reportDrops()
          throw error
        }
      }
      await sleep(clock, CLOSE_RETRY_INTERVAL_MS)
    }
  }

  getReadings(): ClickReadings {
    const oldest = this.#sealed?.accumulator ?? this.#open
    const lagMs = oldest.clickCount > 0 ? this.#options.clock.now() - oldest.startTime : 0
    let waiting = this.#open.clickCount
    for (const batch of this.#sealed?.batches ?? []) {
      for (const { clicks, botClicks } of batch.links) waiting += clicks + botClicks
    }
    return {
      waiting,
      lagSeconds: Math.max(0, lagMs) / 1_000,
      dropped: this.#droppedCount,
      detailsDropped: this.#detailsDroppedCount,
    }
  }

  #addPendingClicks(key: string, stored: ClickCounts | undefined): ClickCounts {
    const openIndex = this.#open.links.findIndex(key)
    const counts = sumClicks(
      stored,
      openIndex < 0 ? undefined : this.#open.links.getClicks(openIndex),
    )
    if (!this.#sealed) return counts
    const { accumulator, batches } = this.#sealed
    const sealedIndex = accumulator.links.findIndex(key)
    const confirmedLinkCount = (countBatches(accumulator) - batches.length) * MAX_BATCH_LINKS
    return sealedIndex < confirmedLinkCount
      ? counts
      : sumClicks(counts, accumulator.links.getClicks(sealedIndex))
  }

  #scheduleFlush(): void {
    if (this.#cancelTimer || this.#isClosed) return
    this.#cancelTimer = this.#options.clock.after(FLUSH_INTERVAL_MS, () => {
      this.flush().catch(() => {})
    })
  }

  #cancelFlush(): void {
    this.#cancelTimer?.()
    this.#cancelTimer = undefined
  }

  async #writeAll(): Promise<void> {
    this.#cancelFlush()
    this.#reportDrops()
    try {
      await Promise.allSettled(this.#pendingReads)
      // Sealing only after the backlog is written keeps an outage's clicks in one accumulator.
      await this.#writeSealed()
      this.#seal()
      await this.#writeSealed()
      this.#isFailing = false
    } catch (cause) {
      const message =
        'Clicks could not be stored. They stay buffered, and the write will be retried.'
      if (!this.#isFailing) {
        this.#options.emit({ type: 'clicks-delayed', level: 'warn', message, cause })
      }
      this.#isFailing = true
      this.#scheduleFlush()
      throw cause
    }
  }

  #seal(): void {
    const accumulator = this.#open
    this.#cancelFlush()
    if (accumulator.clickCount === 0) return
    this.#open = new ClickAccumulator()
    this.#detailsDroppedCount += accumulator.clickCount - accumulator.eventCount
    const batches = Array.from({ length: countBatches(accumulator) }, (_, i) => ({
      writer: this.#writer,
      sequence: ++this.#sequence,
      links: accumulator.links.listClicks(i * MAX_BATCH_LINKS, (i + 1) * MAX_BATCH_LINKS),
      events:
        i * MAX_PACKED_EVENTS < accumulator.eventCount
          ? packEvents(accumulator, i * MAX_PACKED_EVENTS)
          : undefined,
    }))
    this.#sealed = { accumulator, batches }
    this.#options.onSealed(accumulator)
  }

  async #writeSealed(): Promise<void> {
    if (!this.#sealed) return
    const { sink, clock, onStored } = this.#options
    for (const batch of [...this.#sealed.batches]) {
      await callStore(clock, WRITE_TIMEOUT_MS, () => sink.write(batch))
      this.#sealed.batches.shift()
    }
    this.#sealed = undefined
    onStored()
  }

  #reportDrops(): void {
    const count = this.#droppedCount - this.#reportedDropCount
    if (count === 0) return
    this.#reportedDropCount = this.#droppedCount
    const message = `Clicks were dropped because they could not be stored in time: ${count}.`
    this.#options.emit({ type: 'clicks-dropped', level: 'warn', message, count })
  }
}

function countBatches(accumulator: ClickAccumulator): number {
  return Math.ceil(
    Math.max(
      accumulator.links.keys.length / MAX_BATCH_LINKS,
      accumulator.eventCount / MAX_PACKED_EVENTS,
    ),
  )
}
