import { LRUCache } from 'lru-cache'
import type { Clock } from '../runtime/clock.ts'
import { SingleFlight } from '../runtime/single-flight.ts'
import type { Decision, LimitRule } from '../storage/limit-store.ts'
import type { RateLimiter } from './rate-limiter.ts'
import type { SharedLimiter } from './shared-limiter.ts'

const SYNC_INTERVAL_MS = 200
/** The fraction of `rule.burst` that an instance may allow before syncing with the store. */
const MAX_UNSYNCED_FRACTION = 0.1

interface KeyState {
  /** The cost that was allowed locally and is not yet consumed in the store. */
  unsyncedCost: number
  /** The store's most recent decision for this key. */
  lastDecision: Decision | undefined
  syncedAt: number
  sync: SingleFlight
}

/**
 * Decides locally from the store's most recent decision, and consumes the allowed cost in the store
 * later. Each instance can therefore exceed the limit by `MAX_UNSYNCED_FRACTION`. Cost that the
 * store rejects stays in `unsyncedCost`, and is deducted once the key has capacity again.
 */
export function createApproximateLimiter(
  exactLimiter: SharedLimiter,
  rule: LimitRule,
  clock: Clock,
): Required<RateLimiter> {
  const maxUnsyncedCost = Math.ceil(rule.burst * MAX_UNSYNCED_FRACTION)
  const keyStates = new LRUCache<string, KeyState>({ max: 100_000 })
  const unsyncedKeys = new Map<string, KeyState>()
  let cancelTimer: (() => void) | undefined

  async function sendUnsyncedCost(key: string, state: KeyState): Promise<void> {
    let amount = state.unsyncedCost
    let decision = await exactLimiter.consume(key, amount)
    if (!decision.allowed && decision.remaining > 0) {
      amount = Math.min(amount, decision.remaining)
      decision = await exactLimiter.consume(key, amount)
    }
    if (decision.allowed) state.unsyncedCost -= amount
    state.lastDecision = decision
    state.syncedAt = clock.monotonic()
  }

  function syncKey(key: string, state: KeyState): Promise<void> {
    return state.sync.run(() => sendUnsyncedCost(key, state))
  }

  async function syncAllKeys(): Promise<void> {
    cancelTimer?.()
    cancelTimer = undefined
    const entries = [...unsyncedKeys]
    unsyncedKeys.clear()
    await Promise.allSettled(
      entries.map(async ([key, state]) => {
        await state.sync.waitUntilSettled()
        if (state.unsyncedCost > 0) await syncKey(key, state)
      }),
    )
  }

  /** Returns undefined if the key must be synced with the store first. */
  function decideLocally(key: string, state: KeyState, cost: number): Decision | undefined {
    const { lastDecision, unsyncedCost } = state
    const ageMs = clock.monotonic() - state.syncedAt
    const remaining = Math.max(0, (lastDecision?.remaining ?? rule.burst) - unsyncedCost)
    const resetMs = Math.max(0, Math.ceil((lastDecision?.resetMs ?? rule.windowMs) - ageMs))
    const decision = {
      allowed: true,
      limit: rule.burst,
      remaining,
      retryAfterMs: 0,
      resetMs,
      delayMs: 0,
    }
    if (remaining < cost) {
      if (ageMs > SYNC_INTERVAL_MS) return undefined
      // The store has not decided this call, so this is an estimate.
      const refillMs =
        rule.algorithm === 'token-bucket'
          ? ((unsyncedCost + cost) * rule.windowMs) / rule.limit
          : resetMs
      return {
        ...decision,
        allowed: false,
        retryAfterMs: Math.max(SYNC_INTERVAL_MS, Math.ceil(refillMs)),
      }
    }
    if (unsyncedCost + cost > maxUnsyncedCost) return undefined
    state.unsyncedCost += cost
    decision.remaining -= cost
    unsyncedKeys.set(key, state)
    cancelTimer ??= clock.after(SYNC_INTERVAL_MS, syncAllKeys)
    // Sync early, so that a busy key does not reach `maxUnsyncedCost` and block.
    if (state.unsyncedCost * 2 >= maxUnsyncedCost) syncKey(key, state).catch(() => {})
    return decision
  }

  return {
    async consume(key, cost = 1) {
      if (cost > maxUnsyncedCost || exactLimiter.isDown()) return exactLimiter.consume(key, cost)
      let state = keyStates.get(key)
      if (!state) {
        state = {
          unsyncedCost: 0,
          lastDecision: undefined,
          syncedAt: clock.monotonic(),
          sync: new SingleFlight(),
        }
        keyStates.set(key, state)
      }
      for (;;) {
        const decision = decideLocally(key, state, cost)
        if (decision) return decision
        await syncKey(key, state)
      }
    },
    close: syncAllKeys,
  }
}
