import type { Clock } from '../runtime/clock.ts'

/** No caller waits once the oldest in-flight call has run this long. */
const STALL_THRESHOLD_MS = 500
/** After a call that took longer than this, at most `maxWaitersWhenSlow` callers may wait. */
const SLOW_THRESHOLD_MS = 100

/** Limits the in-flight calls to one endpoint, and the callers that wait for a permit. */
export class ConcurrencyLimiter {
  readonly #clock: Clock
  readonly #maxInFlight: number
  readonly #maxWaitersWhenSlow: number
  readonly #inFlight = new Set<{ startedAt: number }>()
  readonly #waiters = new Set<() => void>()
  #isSlow = false

  constructor(clock: Clock, maxInFlight: number, maxWaitersWhenSlow: number) {
    this.#clock = clock
    this.#maxInFlight = maxInFlight
    this.#maxWaitersWhenSlow = maxWaitersWhenSlow
  }

  get isFull(): boolean {
    return this.#inFlight.size >= this.#maxInFlight
  }

  /**
   * Resolves when a permit may be free. Returns undefined if the wait would occupy a worker slot
   * for too long.
   */
  waitForRelease(): Promise<void> | undefined {
    const [oldest] = this.#inFlight
    const timeoutMs = STALL_THRESHOLD_MS - (this.#clock.monotonic() - (oldest?.startedAt ?? 0))
    if (timeoutMs <= 0 || (this.#isSlow && this.#waiters.size >= this.#maxWaitersWhenSlow))
      return undefined
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel()
        this.#waiters.delete(wake)
        resolve()
      }
      const cancel = this.#clock.after(Math.ceil(timeoutMs), wake)
      this.#waiters.add(wake)
    })
  }

  /** Takes a permit, and returns the function that releases it. */
  acquire(): () => void {
    const call = { startedAt: this.#clock.monotonic() }
    this.#inFlight.add(call)
    return () => {
      this.#inFlight.delete(call)
      this.#isSlow = this.#clock.monotonic() - call.startedAt > SLOW_THRESHOLD_MS
      for (const wake of this.#waiters) wake()
    }
  }
}
