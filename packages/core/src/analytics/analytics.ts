import type { Clock } from '../runtime/clock.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import type { EventListener } from '../runtime/events.ts'
import { DAY_MS } from '../runtime/time-units.ts'
import { callStore, READ_TIMEOUT_MS } from '../runtime/timeout.ts'
import { parseInput } from '../runtime/validation.ts'
import type { ClickSink } from '../storage/click-sink.ts'
import { type DayStore, monthOf } from '../storage/day-store.ts'
import type { ClickAccumulator, KeyDescriber } from './ingest/click-accumulator.ts'
import { ClickBuffer } from './ingest/click-buffer.ts'
import { HotLinks } from './ingest/hot-links.ts'
import { type ClickListener, ListenerQueue } from './ingest/listener-queue.ts'
import {
  type Stats,
  type StatsRange,
  statsRangeSchema,
  summarizeDays,
  toDayRange,
} from './query/stats.ts'
import { StatsAggregator } from './rollup/stats-aggregator.ts'

/** Observes clicks in the background. Its methods must not throw. */
interface ClickWatcher {
  recordClicks(accumulator: ClickAccumulator): void
  recordHotLink(key: string): void
  /** Called once the clicks recorded so far are in the stored totals. */
  check(): void
}

interface AnalyticsOptions {
  sink: ClickSink
  listeners: ClickListener[]
  describeKey: KeyDescriber
  maxLinks: number
  clock: Clock
  emit: EventListener
}

const RETENTION_TIMEOUT_MS = 600_000

/** The click pipeline after a redirect has added the click to `buffer`. */
export class Analytics {
  readonly buffer: ClickBuffer
  readonly hot: HotLinks
  readonly listeners: ListenerQueue[]
  readonly #sink: ClickSink
  readonly #clock: Clock
  readonly #aggregator: StatsAggregator | undefined
  #watcher: ClickWatcher | undefined
  #hasNewBatches = false

  constructor({ sink, listeners, describeKey, maxLinks, clock, emit }: AnalyticsOptions) {
    this.#sink = sink
    this.#clock = clock
    this.#aggregator =
      sink.days && !sink.foldedElsewhere ? new StatsAggregator(sink.days, clock, emit) : undefined
    this.hot = new HotLinks((event) => {
      if (event.subject) this.#watcher?.recordHotLink(event.subject)
      emit(event)
    })
    this.listeners = listeners.map(
      (listener) => new ListenerQueue(listener, describeKey, clock, emit),
    )
    this.buffer = new ClickBuffer({
      sink,
      clock,
      emit,
      maxLinks,
      onSealed: (accumulator) => {
        this.hot.observe(accumulator, clock.now())
        this.#watcher?.recordClicks(accumulator)
        for (const listener of this.listeners) listener.push(accumulator)
      },
      onStored: () => {
        this.#hasNewBatches = true
        this.#watcher?.check()
        void this.#aggregator?.rollUpIfDue()
      },
    })
  }

  /** Not a constructor option, because the watcher reads its totals from `buffer`. */
  setWatcher(watcher: ClickWatcher): void {
    this.#watcher = watcher
  }

  async getStats(key: string, input: StatsRange): Promise<Stats> {
    const range = parseInput(statsRangeSchema, input, 'range')
    const days = this.#getDayStore()
    // At light load, this makes the result include the latest clicks.
    await this.storePendingClicks(key)
    const allTime = range.from === undefined && range.to === undefined
    const [rows, totals] = await Promise.all([
      callStore(this.#clock, READ_TIMEOUT_MS, () => days.range([key], ...toDayRange(range))),
      allTime ? this.buffer.totals([key]) : [],
    ])
    // The totals also include imported clicks, and days that retention has deleted.
    return { ...summarizeDays(rows), ...totals[0] }
  }

  /** Brings the link's daily counts up to date, unless aggregation is under load. Never throws. */
  async storePendingClicks(key: string): Promise<void> {
    if (!this.#aggregator || this.#aggregator.isUnderLoad) return
    if (this.buffer.hasPendingClicks(key)) await this.buffer.flush().catch(() => {})
    await this.#aggregator.rollUp()
  }

  /** Aggregates the pending events of all instances, and drops the months older than `keepDays`. */
  async maintain(keepDays: number | undefined): Promise<void> {
    await this.#aggregator?.rollUpIfDue()
    if (keepDays === undefined) return
    const month = monthOf(Math.floor(this.#clock.now() / DAY_MS) - keepDays)
    const days = this.#getDayStore()
    await callStore(this.#clock, RETENTION_TIMEOUT_MS, () => days.dropBefore(month))
  }

  /** Flushes the buffer, and aggregates the pending events of all instances. */
  async catchUp(): Promise<void> {
    await this.buffer.flush()
    await this.#aggregator?.rollUp()
  }

  async flush(): Promise<void> {
    await this.buffer.flush()
    await this.#drain()
  }

  async close(): Promise<void> {
    await this.buffer.close()
    await this.#drain()
  }

  async #drain(): Promise<void> {
    const rollup = this.#hasNewBatches && this.#aggregator?.rollUp()
    this.#hasNewBatches = false
    await Promise.all([rollup, ...this.listeners.map((listener) => listener.drain())])
  }

  #getDayStore(): DayStore {
    if (!this.#sink.days) throw createUnsupportedError('Statistics', 'clicks.days')
    return this.#sink.days
  }
}
