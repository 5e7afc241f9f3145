import type { Clock } from './clock.ts'
import { SurehopError, toUnavailableError } from './errors.ts'
import { PartialFailure } from './partial-failure.ts'
import { callStore, READ_TIMEOUT_MS, SLOW_WRITE_MS, WRITE_TIMEOUT_MS } from './timeout.ts'
import { yieldToEventLoop } from './yield-to-event-loop.ts'

interface BatcherOptions<Item, Result> {
  /** Makes one round trip. Returns one result per item, in the order of `items`. */
  send(items: Item[]): Promise<readonly Result[]>
  clock: Clock
  /** Omit it if `send` enforces its own timeout. */
  timeoutMs?: number
  /** Calls beyond this many are rejected as `overloaded`. */
  maxQueued: number
  /** While a round trip has taken longer than this, new calls are rejected as `overloaded`. */
  slowMs?: number
  /** Whether `send` is idempotent, so that a failed batch can be bisected and retried. */
  repeatable: boolean
  /**
   * Allows two round trips in flight, so that this process and the back end work concurrently. It
   * only helps if a round trip has no fixed cost to amortize, such as a commit.
   */
  overlap?: boolean
  /** Ends a batch with the item at which the total of `getWeight` reaches `max`. */
  weight?: { max: number; getWeight(item: Item): number }
}

interface PendingCall<Item, Result> {
  item: Item
  resolve(result: Result): void
  reject(error: unknown): void
}

const MAX_BATCH_SIZE = 1_000

function createOverloadedError(reason: string): SurehopError {
  return new SurehopError('overloaded', `${reason} Try again shortly.`, { retryAfterMs: 1_000 })
}

function settleCalls<Item, Result>(
  calls: PendingCall<Item, Result>[],
  outcomes: readonly PromiseSettledResult<Result>[],
): void {
  for (const [i, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') calls[i]?.resolve(outcome.value)
    else calls[i]?.reject(outcome.reason)
  }
}

/**
 * Combines the calls that arrive during one round trip into the next. There is no batching timer,
 * so a single call has no added latency. Every item is sent after its `add` call.
 */
export class Batcher<Item, Result> {
  readonly #options: BatcherOptions<Item, Result>
  #queue: PendingCall<Item, Result>[] = []
  #loopCount = 0
  #inFlightCount = 0
  #sentAt: number | undefined

  constructor(options: BatcherOptions<Item, Result>) {
    this.#options = options
  }

  get queueDepth(): number {
    return this.#queue.length
  }

  add(item: Item): Promise<Result> {
    const { clock, maxQueued, slowMs, overlap } = this.#options
    if (this.#queue.length >= maxQueued) {
      return Promise.reject(
        createOverloadedError(`${maxQueued} calls are already waiting for the store.`),
      )
    }
    if (slowMs && this.#sentAt !== undefined && clock.monotonic() - this.#sentAt > slowMs) {
      return Promise.reject(createOverloadedError('The store is slow.'))
    }
    return new Promise((resolve, reject) => {
      this.#queue.push({ item, resolve, reject })
      if (this.#loopCount === 0 || (overlap && this.#loopCount === 1)) void this.#runSendLoop()
    })
  }

  async #runSendLoop(): Promise<void> {
    const { clock, timeoutMs = Infinity } = this.#options
    this.#loopCount++
    // Lets the rest of a synchronous burst join the first batch.
    await undefined
    while (this.#queue.length > 0) {
      const callsPerLoop = Math.ceil(this.#queue.length / (this.#loopCount - this.#inFlightCount++))
      const maxCount = Math.min(callsPerLoop, MAX_BATCH_SIZE)
      const calls = this.#queue.splice(0, this.#countWithinWeight(maxCount))
      const sentAt = clock.monotonic()
      this.#sentAt = sentAt
      try {
        const send = (): Promise<void> => this.#sendBatch(calls, sentAt + timeoutMs)
        await (timeoutMs === Infinity ? send() : callStore(clock, timeoutMs, send))
      } catch (error) {
        // If the store hangs, reject the queue too. Otherwise each batch waits a full timeout.
        const isStoreUnresponsive = clock.monotonic() - sentAt > timeoutMs / 2
        for (const call of calls) call.reject(error)
        if (isStoreUnresponsive) for (const call of this.#queue.splice(0)) call.reject(error)
      }
      this.#inFlightCount--
      // A back end that responds synchronously would otherwise block redirects for all heavy batches.
      if (calls.length < maxCount) await yieldToEventLoop()
    }
    this.#sentAt = undefined
    this.#loopCount--
  }

  #countWithinWeight(maxCount: number): number {
    const { weight } = this.#options
    if (!weight) return maxCount
    let count = 0
    for (let totalWeight = 0; count < maxCount && totalWeight < weight.max; count++) {
      totalWeight += weight.getWeight((this.#queue[count] as PendingCall<Item, Result>).item)
    }
    return count
  }

  /** Sends `calls`. After an unknown error, bisects the batch to isolate the failing item. */
  async #sendBatch(calls: PendingCall<Item, Result>[], deadline: number): Promise<void> {
    const { send, repeatable, clock } = this.#options
    const items = calls.map((call) => call.item)
    try {
      const results = await send(items)
      for (let i = 0; i < calls.length; i++) calls[i]?.resolve(results[i] as Result)
    } catch (error) {
      const outcomes = PartialFailure.getOutcomes<Result>(error, items)
      if (outcomes) return settleCalls(calls, outcomes)
      if (!repeatable || error instanceof SurehopError || clock.monotonic() > deadline) throw error
      if (calls.length === 1) return calls[0]?.reject(toUnavailableError(error))
      const middleIndex = calls.length >> 1
      await this.#sendBatch(calls.slice(0, middleIndex), deadline)
      await this.#sendBatch(calls.slice(middleIndex), deadline)
    }
  }
}

const MAX_QUEUED_READS = 200_000

export function createReadBatcher<Item, Result>(
  clock: Clock,
  send: (items: Item[]) => Promise<readonly Result[]>,
  weight?: BatcherOptions<Item, Result>['weight'],
): Batcher<Item, Result> {
  return new Batcher({
    send,
    clock,
    weight,
    timeoutMs: READ_TIMEOUT_MS,
    maxQueued: MAX_QUEUED_READS,
    repeatable: true,
  })
}

/** For idempotent writes. */
export function createWriteBatcher<Item, Result>(
  clock: Clock,
  maxQueued: number,
  send: (items: Item[]) => Promise<readonly Result[]>,
  weight?: BatcherOptions<Item, Result>['weight'],
): Batcher<Item, Result> {
  return new Batcher({
    send,
    clock,
    weight,
    timeoutMs: WRITE_TIMEOUT_MS,
    maxQueued,
    slowMs: SLOW_WRITE_MS,
    repeatable: true,
  })
}
