import type { Decision, LimitRule } from '../storage/limit-store.ts'
import { ALGORITHMS } from './algorithms.ts'

const MAX_KEYS = 1_000_000
/** A call adds at most one key, so expired keys are removed faster than keys are added. */
const KEYS_CHECKED_PER_NEW_KEY = 3

/** A full bucket has a `resetMs` of 0, and would otherwise be reallocated for every call. */
const MIN_TTL_MS = 1_000

interface KeyEntry {
  state: number[]
  expiresAt: number
}

/** In-process rate limit state. It uses no timer: adding a key evicts expired ones. */
export class LocalLimits {
  /**
   * All algorithms' decisions share one hidden class. If one of them widened a field from integer to
   * double, V8 would convert each decision of the others, at about 300 ns a call.
   * This object, with the fields in their order, widens them all from the start.
   */
  static readonly decisionShape: Record<keyof Decision, null> = {
    allowed: null,
    limit: null,
    remaining: null,
    retryAfterMs: null,
    resetMs: null,
    delayMs: null,
  }

  readonly #entries = new Map<string, KeyEntry>()
  #cursor = this.#entries.entries()

  get size(): number {
    return this.#entries.size
  }

  consume(rule: LimitRule, key: string, cost: number, now: number): Decision {
    let keyEntry = this.#entries.get(key)
    if (keyEntry === undefined) {
      this.#evictEntries(now)
      keyEntry = { state: [], expiresAt: now }
      this.#entries.set(key, keyEntry)
    }
    const decision = ALGORITHMS[rule.algorithm](rule, keyEntry.state, now, cost)
    keyEntry.expiresAt = now + Math.max(decision.resetMs, MIN_TTL_MS)
    return decision
  }

  #evictEntries(now: number): void {
    for (let checked = 0; checked < KEYS_CHECKED_PER_NEW_KEY; checked++) {
      const { value: entry } = this.#cursor.next()
      if (!entry) {
        this.#cursor = this.#entries.entries()
        continue
      }
      const [key, keyEntry] = entry
      if (keyEntry.expiresAt <= now || this.#entries.size >= MAX_KEYS) this.#entries.delete(key)
    }
  }
}
