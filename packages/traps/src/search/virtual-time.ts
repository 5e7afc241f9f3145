import type { Clock } from '@surehop/core'
import { POLL_TICK_MS } from '@surehop/core/cache/change-follower.ts'

/** One step crosses half of the 100 ms lease. Two cross all of it, and end an edit's wait. */
const STEP_MS = 51

const EPOCH = Date.parse('2030-01-01T00:00:00Z')
const CACHE_DEADLINE_MS = 100
const MIN_STORE_DEADLINE_MS = 500

interface Timer {
  dueAt: number
  callback(): void
}

/**
 * A clock that advances only when the schedule says so. Timeouts and the click flush never fire: a
 * timeout is a fault, and two in a row are the outage that G3 excludes.
 */
export class VirtualTime {
  readonly #timers = new Set<Timer>()
  elapsedMs = 0

  readonly clock: Clock = {
    now: () => EPOCH + this.elapsedMs,
    monotonic: () => this.elapsedMs,
    after: (ms, callback) => {
      const timer = { dueAt: this.elapsedMs + Math.max(ms, 1), callback }
      const isTimeout =
        ms === CACHE_DEADLINE_MS || ms === POLL_TICK_MS || ms >= MIN_STORE_DEADLINE_MS
      if (!isTimeout) this.#timers.add(timer)
      return () => this.#timers.delete(timer)
    },
  }

  get hasPendingTimers(): boolean {
    return this.#timers.size > 0
  }

  /**
   * Advances by `STEP_MS`, or to the next timer if that is sooner. Returns the elapsed
   * milliseconds.
   */
  advance(): number {
    const startMs = this.elapsedMs
    const timers = [...this.#timers]
    this.elapsedMs = Math.min(startMs + STEP_MS, ...timers.map((timer) => timer.dueAt))
    for (const timer of timers) {
      if (timer.dueAt === this.elapsedMs && this.#timers.delete(timer)) timer.callback()
    }
    return this.elapsedMs - startMs
  }
}
