import { LRUCache } from 'lru-cache'
import { SurehopError } from '../runtime/errors.ts'
import type { Decision, LimitStore } from '../storage/limit-store.ts'
import type { Slots, Swap, SwapResult } from '../storage/slots.ts'
import { ALGORITHMS } from './algorithms.ts'

const OPTIMISTIC_ATTEMPTS = 2
const CONTENDED_ATTEMPTS = 100

interface CachedState {
  state: string
  /** Null if another instance wrote the state, because a swap does not return the expiry. */
  expiresAt: number | null
}

export interface LimitSlots extends Slots {
  /**
   * Runs `use` with locking: a slot that it fails to swap cannot change again until it returns.
   * Without this, an instance with higher latency to the database can lose every race for a busy
   * key.
   */
  holding?<T>(use: (slots: Slots) => Promise<T>): Promise<T>
}

/**
 * Builds a `LimitStore` on any compare-and-set table. All of a batch's calls for one key are
 * decided locally from the cached state, and one swap stores the result if that state is still
 * current.
 */
export function swappedLimits(table: LimitSlots): LimitStore {
  const stateCache = new LRUCache<string, CachedState>({
    max: 10_000,
    maxSize: 8_000_000,
    sizeCalculation: ({ state }) => state.length,
  })

  /** An idle key expires between calls, and a wrong expected value costs a round trip. */
  function getExpectedState(name: string, now: number): string | undefined {
    const cached = stateCache.get(name)
    return cached && (cached.expiresAt ?? Infinity) > now ? cached.state : undefined
  }

  function cacheState({ name, expiresAt }: Swap, result: SwapResult | undefined): void {
    if (result?.value === undefined) stateCache.delete(name)
    else stateCache.set(name, { state: result.value, expiresAt: result.swapped ? expiresAt : null })
  }

  const consume: LimitStore['consume'] = async (rule, calls, now) => {
    const decisions = new Array<Decision>(calls.length)
    const undecided = new Map<string, { indexes: number[]; expected: string | undefined }>()
    for (const [index, { key }] of calls.entries()) {
      const group = undecided.get(key)
      if (group) group.indexes.push(index)
      else undecided.set(key, { indexes: [index], expected: getExpectedState(key, now) })
    }

    function decideCalls(name: string, indexes: number[], expected: string | undefined): Swap {
      const state: number[] = expected ? JSON.parse(expected) : []
      let expiresAt = now
      for (const index of indexes) {
        const decision = ALGORITHMS[rule.algorithm](rule, state, now, calls[index]?.cost ?? 1)
        decisions[index] = decision
        expiresAt = now + decision.resetMs
      }
      return { name, expected, value: JSON.stringify(state), expiresAt }
    }

    async function swapAll(slots: Slots, maxAttempts: number): Promise<boolean> {
      for (let attempt = 0; attempt < maxAttempts && undecided.size > 0; attempt++) {
        const pending = [...undecided]
        const swaps = pending.map(([name, key]) => decideCalls(name, key.indexes, key.expected))
        const results = await slots.swap(swaps, now)
        for (const [i, [name, key]] of pending.entries()) {
          key.expected = results[i]?.value
          cacheState(swaps[i] as Swap, results[i])
          if (results[i]?.swapped) undecided.delete(name)
        }
      }
      return undecided.size === 0
    }

    const swapUnderContention = (slots: Slots): Promise<boolean> =>
      swapAll(slots, CONTENDED_ATTEMPTS)
    if (await swapAll(table, OPTIMISTIC_ATTEMPTS)) return decisions
    if (await (table.holding ? table.holding(swapUnderContention) : swapUnderContention(table)))
      return decisions
    throw new SurehopError('overloaded', 'Too many instances are contending for one rate limit.')
  }

  return { consume }
}
