import type { Gate } from '../gate.ts'

/**
 * A design that coalesces requests makes fewer calls than there are users, so a barrier also opens
 * after this long without an arrival.
 */
const BARRIER_IDLE_TIMEOUT_MS = 300

interface Pause {
  /** Resolves when a call is paused at the gate. */
  reached: Promise<void>
  release(): void
}

/** Forces an interleaving on the designs. With `free`, no gate pauses or fails a call. */
export class Gates {
  readonly free: boolean
  readonly #handlers = new Map<string, () => Promise<void> | void>()
  readonly #listeners = new Map<string, () => void>()

  constructor(free: boolean) {
    this.free = free
  }

  readonly gate: Gate = async (step) => {
    this.#listeners.get(step)?.()
    if (!this.free) await this.#handlers.get(step)?.()
  }

  /** Calls `listener` whenever a call reaches `step`, also with `free`. */
  onStep(step: string, listener: () => void): void {
    this.#listeners.set(step, listener)
  }

  /**
   * Pauses calls at `step` until `count` have arrived, or none has for `BARRIER_IDLE_TIMEOUT_MS`.
   */
  addBarrier(step: string, count: number): void {
    const barrier = Promise.withResolvers<void>()
    let arrivedCount = 0
    let idleTimer: NodeJS.Timeout | undefined
    const release = (): void => {
      this.#handlers.delete(step)
      barrier.resolve()
    }
    this.#handlers.set(step, () => {
      clearTimeout(idleTimer)
      if (++arrivedCount === count) release()
      else idleTimer = setTimeout(release, BARRIER_IDLE_TIMEOUT_MS)
      return barrier.promise
    })
  }

  /** Pauses the next call that reaches `step`, until `release` is called. */
  pauseNext(step: string): Pause {
    const reached = Promise.withResolvers<void>()
    const released = Promise.withResolvers<void>()
    if (this.free) reached.resolve()
    this.#handlers.set(step, () => {
      this.#handlers.delete(step)
      reached.resolve()
      return released.promise
    })
    const release = (): void => {
      this.#handlers.delete(step)
      released.resolve()
    }
    return { reached: reached.promise, release }
  }

  /** While `action` runs, every call that reaches `step` throws, as after a connection failure. */
  async injectFailure(step: string, action: () => Promise<unknown>): Promise<void> {
    this.#handlers.set(step, () => {
      throw new Error('The connection was lost.')
    })
    await action().catch(() => {})
    this.#handlers.delete(step)
  }
}
