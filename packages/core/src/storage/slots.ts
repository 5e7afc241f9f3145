import { type Batcher, createWriteBatcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'

export interface Swap {
  name: string
  /** The value that the slot must hold. Undefined means that it must be empty. */
  expected: string | undefined
  value: string
  /** From this time on, the slot is treated as empty and may be deleted. Null means no expiry. */
  expiresAt: number | null
}

export interface SwapResult {
  swapped: boolean
  /** The slot's value after the operation, whether or not it was swapped. */
  value: string | undefined
}

/** Named values that change only by compare-and-set. Reservations and leases are built on them. */
export interface Slots {
  /**
   * Applies each swap atomically, and returns one result per swap, in order. No name appears twice
   * in `swaps`.
   */
  swap(swaps: readonly Swap[], now: number): Promise<SwapResult[]>
}

/**
 * Batches operations on single slots into shared round trips. A swap may be retried, or be skipped
 * in favour of another for the same name. Callers must therefore write a unique value, and compare
 * it with the result to detect success.
 */
export class SlotClient {
  readonly #batcher: Batcher<Swap, string | undefined>

  constructor(slots: Slots, clock: Clock, maxQueued = 1_000) {
    this.#batcher = createWriteBatcher(clock, maxQueued, async (swaps) => {
      const swapsByName = new Map<string, Swap>()
      for (const swap of swaps) {
        const selected = swapsByName.get(swap.name)
        if (!selected || selected.expected === READ_SENTINEL) swapsByName.set(swap.name, swap)
      }
      const results = await slots.swap([...swapsByName.values()], clock.now())
      const valuesByName = new Map(
        [...swapsByName.keys()].map((name, i) => [name, results[i]?.value]),
      )
      return swaps.map(({ name }) => valuesByName.get(name))
    })
  }

  /** Resolves to the slot's value after the operation. */
  swap(swap: Swap): Promise<string | undefined> {
    return this.#batcher.add(swap)
  }

  read(name: string): Promise<string | undefined> {
    return this.swap({ name, expected: READ_SENTINEL, value: READ_SENTINEL, expiresAt: 0 })
  }

  async delete(name: string): Promise<void> {
    const value = await this.read(name)
    if (value !== undefined) await this.swap({ name, expected: value, value, expiresAt: 0 })
  }
}

/** This value is never stored, so a swap that expects it always fails and acts as a read. */
const READ_SENTINEL = '?'
