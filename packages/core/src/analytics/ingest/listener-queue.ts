import type { Clock } from '../../runtime/clock.ts'
import type { EventListener } from '../../runtime/events.ts'
import { SingleFlight } from '../../runtime/single-flight.ts'
import { callWithTimeout } from '../../runtime/timeout.ts'
import type { ClickAccumulator, ClickEvent, KeyDescriber } from './click-accumulator.ts'

/** Receives clicks about once a second, at most once each, and one call at a time. */
export type ClickListener = (events: ClickEvent[]) => unknown

const MAX_EVENTS_PER_CALL = 10_000
const MAX_QUEUED_EVENTS = 1_000_000
const LISTENER_TIMEOUT_MS = 5_000

/** One queue per listener, so that a listener that throws or hangs affects no other. */
export class ListenerQueue {
  readonly #listener: ClickListener
  readonly #describeKey: KeyDescriber
  readonly #clock: Clock
  readonly #emit: EventListener
  readonly #queue: ClickAccumulator[] = []
  readonly #delivery = new SingleFlight()
  #isFailing = false
  #isCallPending = false
  dropped = 0

  constructor(
    listener: ClickListener,
    describeKey: KeyDescriber,
    clock: Clock,
    emit: EventListener,
  ) {
    this.#describeKey = describeKey
    this.#listener = listener
    this.#clock = clock
    this.#emit = emit
  }

  push(accumulator: ClickAccumulator): void {
    const queuedCount = this.#queue.reduce((sum, { eventCount }) => sum + eventCount, 0)
    if (queuedCount >= MAX_QUEUED_EVENTS) {
      return this.#drop(
        accumulator.eventCount,
        new Error(`The onClicks queue is full: ${MAX_QUEUED_EVENTS} events, the maximum.`),
      )
    }
    this.#queue.push(accumulator)
    void this.#delivery.run(() => this.#deliver())
  }

  /** Waits up to `LISTENER_TIMEOUT_MS` for the queue to empty, then drops the remaining events. */
  async drain(): Promise<void> {
    if (!this.#delivery.current) return
    await callWithTimeout(this.#clock, LISTENER_TIMEOUT_MS, 'onClicks', () =>
      this.#delivery.waitUntilSettled(),
    ).catch(() => {})
    for (const { eventCount } of this.#queue.splice(0)) this.dropped += eventCount
  }

  async #deliver(): Promise<void> {
    for (let accumulator = this.#queue.shift(); accumulator; accumulator = this.#queue.shift()) {
      for (let from = 0; from < accumulator.eventCount; from += MAX_EVENTS_PER_CALL) {
        const events = accumulator.toEvents(from, from + MAX_EVENTS_PER_CALL, this.#describeKey)
        try {
          await callWithTimeout(this.#clock, LISTENER_TIMEOUT_MS, 'onClicks', () =>
            this.#callListener(events),
          )
          this.#isFailing = false
        } catch (cause) {
          this.#drop(accumulator.eventCount - from, cause)
          break
        }
      }
    }
  }

  /** A call that timed out is still running, and the listener misses events until it settles. */
  async #callListener(events: ClickEvent[]): Promise<void> {
    if (this.#isCallPending) throw new Error('An earlier onClicks call has not settled.')
    this.#isCallPending = true
    try {
      await this.#listener(events)
    } finally {
      this.#isCallPending = false
    }
  }

  #drop(count: number, cause: unknown): void {
    this.dropped += count
    const message =
      'An onClicks listener threw or timed out. Its events are dropped until a call succeeds.'
    if (!this.#isFailing)
      this.#emit({ type: 'click-listener-failed', level: 'warn', message, cause })
    this.#isFailing = true
  }
}
