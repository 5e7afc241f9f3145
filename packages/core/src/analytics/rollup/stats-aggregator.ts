import type { Clock } from '../../runtime/clock.ts'
import type { EventListener } from '../../runtime/events.ts'
import { SingleFlight } from '../../runtime/single-flight.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../../runtime/timeout.ts'
import { yieldToEventLoop } from '../../runtime/yield-to-event-loop.ts'
import { type DayRow, type DayStore, FOLD_BATCHES, type Fold } from '../../storage/day-store.ts'
import { unpackEvents } from '../ingest/packed-events.ts'
import { createEmptyCounts } from './day-counts.ts'
import { type DayGroups, GroupedEvents } from './grouped-events.ts'
import { iterateInKeyOrder } from './key-order.ts'

/**
 * A step of a round ends with the batch that reaches either limit, which bounds its memory to about
 * 50 MB. An instance that retries a round must split it at the same batches, so these limits are
 * part of the storage format.
 */
const STEP_LIMITS = { eventCount: 4_000_000, nameCount: 150_000 }
const ROWS_PER_WRITE = 400
/** About 0.5 ms of CPU time. The unit of cost is one event. */
const COST_PER_TIME_SLICE = 10_000
const COST_PER_ROW = 100
/** The cooldown after a rollup is its duration times this factor, up to `MAX_COOLDOWN_MS`. */
const COOLDOWN_FACTOR = 20
const MAX_COOLDOWN_MS = 60_000

/**
 * Aggregates pending events into daily counts. The cost of a rollup depends more on its links than
 * on its clicks, so a busy instance runs one rarely and an idle one immediately. Pending events are
 * durable.
 */
export class StatsAggregator {
  readonly #days: DayStore
  readonly #clock: Clock
  readonly #emit: EventListener
  readonly #rollup = new SingleFlight()
  #nextRollupAt = -Infinity
  #isFailing = false

  constructor(days: DayStore, clock: Clock, emit: EventListener) {
    this.#days = days
    this.#clock = clock
    this.#emit = emit
  }

  /** True while more than one second of the cooldown remains. */
  get isUnderLoad(): boolean {
    return this.#nextRollupAt - this.#clock.monotonic() > 1_000
  }

  async rollUpIfDue(): Promise<void> {
    if (!this.#rollup.current && this.#clock.monotonic() >= this.#nextRollupAt) await this.rollUp()
  }

  /** Never throws. Events that are not aggregated stay in the store for the next rollup. */
  async rollUp(): Promise<void> {
    await this.#rollup.waitUntilSettled()
    return this.#rollup.run(async () => {
      const start = this.#clock.monotonic()
      try {
        await this.#aggregatePendingRounds()
        this.#isFailing = false
      } catch (cause) {
        const message = 'Clicks could not be aggregated into statistics. They stay in the store.'
        if (!this.#isFailing) this.#emit({ type: 'stats-delayed', level: 'warn', message, cause })
        this.#isFailing = true
      }
      const end = this.#clock.monotonic()
      this.#nextRollupAt = end + Math.min((end - start) * COOLDOWN_FACTOR, MAX_COOLDOWN_MS)
    })
  }

  async #aggregatePendingRounds(): Promise<void> {
    for (;;) {
      const pendingRound = await this.#callDayStore((days) => days.beginFold(this.#clock.now()))
      if (!pendingRound) return
      await this.#aggregateRound(pendingRound)
      if (pendingRound.batches < FOLD_BATCHES) return
    }
  }

  async #aggregateRound({ round, batches }: Fold): Promise<void> {
    let grouped = new GroupedEvents()
    for (let batch = 0; batch < batches; batch++) {
      const packed = await this.#callDayStore((days) => days.eventsOf(round, batch))
      // This instance's lease expired, and another instance has finished the round.
      if (packed === undefined) return
      await grouped.add(unpackEvents(packed))
      const isBelowLimits =
        grouped.eventCount < STEP_LIMITS.eventCount && grouped.nameCount < STEP_LIMITS.nameCount
      if (isBelowLimits && batch < batches - 1) continue
      for (const [day, groups] of grouped.days) {
        await this.#aggregateDay(round * FOLD_BATCHES + batch, grouped, day, groups)
      }
      grouped = new GroupedEvents()
    }
    await this.#callDayStore((days) => days.endFold(round))
  }

  /** Writes rows in key order, so that the rows of one write are on adjacent database pages. */
  async #aggregateDay(
    step: number,
    grouped: GroupedEvents,
    day: number,
    { links: { keys }, lastEvents }: DayGroups,
  ): Promise<void> {
    for await (const links of iterateInKeyOrder(keys, ROWS_PER_WRITE)) {
      const ids = links.map((link) => ({ key: keys[link] as string, day }))
      const stored = await this.#callDayStore((days) => days.read(ids))
      const rows: DayRow[] = []
      let cost = 0
      for (const [i, link] of links.entries()) {
        const counts = stored[i] === undefined ? createEmptyCounts() : JSON.parse(stored[i])
        cost += COST_PER_ROW + grouped.countInto(lastEvents[link] as number, counts)
        rows.push({ key: keys[link] as string, day, counts: JSON.stringify(counts) })
        if (cost < COST_PER_TIME_SLICE) continue
        cost = 0
        await yieldToEventLoop()
      }
      await this.#callDayStore((days) => days.write(step, rows))
    }
  }

  #callDayStore<T>(operation: (days: DayStore) => Promise<T>): Promise<T> {
    return callStore(this.#clock, WRITE_TIMEOUT_MS, () => operation(this.#days))
  }
}
