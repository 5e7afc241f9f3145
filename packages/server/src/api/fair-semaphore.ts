import { type Clock, SurehopError } from '@surehop/core'
import { systemClock } from '@surehop/core/runtime/clock.ts'

export interface SemaphoreOptions {
  /** Plural, for error messages: "exports". */
  name: string
  /** The total weight that may be held at once. */
  capacity: number
  /** Less than `capacity`, so that no owner can exclude the others. */
  ownerCapacity: number
  maxQueuedPerOwner: number
  clock?: Clock
}

interface Waiter {
  weight: number
  grant(): void
}

/** Below the 60 s after which the server, and common proxies, abandon a request. */
export const QUEUE_TIMEOUT_MS = 45_000
/** The total length of the queues, as a multiple of `maxQueuedPerOwner`. */
const FULL_QUEUE_COUNT = 4

function createOverloadedError(reason: string): SurehopError {
  return new SurehopError('overloaded', `${reason} Try again shortly.`, { retryAfterMs: 1_000 })
}

/** A weighted semaphore with a bounded FIFO queue for each owner. Owners are served round-robin. */
export class FairSemaphore {
  readonly #options: SemaphoreOptions
  readonly #acquiredWeightByOwner = new Map<string, number>()
  /** In the order of service. No queue is empty. */
  readonly #queues = new Map<string, Set<Waiter>>()
  #acquiredWeight = 0
  #queuedCount = 0

  constructor(options: SemaphoreOptions) {
    this.#options = options
  }

  /**
   * Resolves to a permit, which must be disposed exactly once. A `weight` over `ownerCapacity` is
   * reduced to it. Rejects with `overloaded` if the queue is full or after `QUEUE_TIMEOUT_MS`, and
   * with `signal.reason` on an abort.
   */
  async acquire(owner: string, weight: number, signal: AbortSignal): Promise<Disposable> {
    signal.throwIfAborted()
    const permitWeight = Math.min(weight, this.#options.ownerCapacity)
    if (this.#canSkipQueue(owner, permitWeight)) this.#addWeight(owner, permitWeight)
    else await this.#waitInQueue(owner, permitWeight, signal)
    return {
      [Symbol.dispose]: () => {
        this.#addWeight(owner, -permitWeight)
        this.#grantWaiters()
      },
    }
  }

  #fitsOwner(owner: string, weight: number): boolean {
    return (this.#acquiredWeightByOwner.get(owner) ?? 0) + weight <= this.#options.ownerCapacity
  }

  #fitsTotal(weight: number): boolean {
    return this.#acquiredWeight + weight <= this.#options.capacity
  }

  /** Nobody overtakes a waiter that lacks only total capacity, or a heavy one could starve. */
  #canSkipQueue(owner: string, weight: number): boolean {
    const isEligible = !this.#queues.has(owner) && this.#fitsOwner(owner, weight)
    return isEligible && this.#fitsTotal(weight) && this.#findNextWaiter() === undefined
  }

  #findNextWaiter(): [owner: string, waiter: Waiter] | undefined {
    for (const [owner, [waiter]] of this.#queues) {
      if (waiter && this.#fitsOwner(owner, waiter.weight)) return [owner, waiter]
    }
    return undefined
  }

  #addWeight(owner: string, weight: number): void {
    this.#acquiredWeight += weight
    const ownerWeight = (this.#acquiredWeightByOwner.get(owner) ?? 0) + weight
    if (ownerWeight === 0) this.#acquiredWeightByOwner.delete(owner)
    else this.#acquiredWeightByOwner.set(owner, ownerWeight)
  }

  #grantWaiters(): void {
    for (let next = this.#findNextWaiter(); next; next = this.#findNextWaiter()) {
      const [owner, waiter] = next
      if (!this.#fitsTotal(waiter.weight)) return
      this.#addWeight(owner, waiter.weight)
      waiter.grant()
      // Reinsertion moves the owner to the end of the map.
      const queue = this.#queues.get(owner)
      this.#queues.delete(owner)
      if (queue) this.#queues.set(owner, queue)
    }
  }

  #waitInQueue(owner: string, weight: number, signal: AbortSignal): Promise<void> {
    const { name, maxQueuedPerOwner, clock = systemClock } = this.#options
    const queue = this.#queues.get(owner) ?? new Set()
    if (queue.size >= maxQueuedPerOwner) {
      throw createOverloadedError(`This owner has ${queue.size} ${name} queued, the maximum.`)
    }
    if (this.#queuedCount >= FULL_QUEUE_COUNT * maxQueuedPerOwner) {
      throw createOverloadedError(
        `The server has ${this.#queuedCount} ${name} queued, the maximum.`,
      )
    }
    const { promise, resolve, reject } = Promise.withResolvers<void>()
    const dequeue = (): void => {
      cancelTimer()
      signal.removeEventListener('abort', handleAbort)
      this.#queuedCount--
      queue.delete(waiter)
      if (queue.size === 0) this.#queues.delete(owner)
    }
    const cancelWait = (error: unknown): void => {
      dequeue()
      reject(error)
      this.#grantWaiters()
    }
    const handleAbort = (): void => cancelWait(signal.reason)
    const cancelTimer = clock.after(QUEUE_TIMEOUT_MS, () =>
      cancelWait(
        createOverloadedError(
          `Timed out after ${QUEUE_TIMEOUT_MS / 1_000} s in the queue of ${name}.`,
        ),
      ),
    )
    const waiter: Waiter = {
      weight,
      grant() {
        dequeue()
        resolve()
      },
    }
    signal.addEventListener('abort', handleAbort)
    this.#queuedCount++
    this.#queues.set(owner, queue.add(waiter))
    return promise
  }
}
