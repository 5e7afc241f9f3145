import { type Clock, sleep } from '../runtime/clock.ts'
import { SurehopError } from '../runtime/errors.ts'
import type { Decision } from '../storage/limit-store.ts'

export interface RateLimiter {
  /**
   * Atomically consumes `cost` (1 by default) from the quota of `key`, or rejects the call and
   * consumes nothing. A `cost` of 0 only reads the state.
   */
  consume(key: string, cost?: number): Promise<Decision>
  close?(): Promise<void>
}

/** Throws `rate-limited` if the call is not allowed. Otherwise waits for `decision.delayMs`. */
export function enforceDecision(decision: Decision, clock: Clock): Promise<void> | undefined {
  if (decision.allowed) return decision.delayMs > 0 ? sleep(clock, decision.delayMs) : undefined
  const { retryAfterMs } = decision
  const message = `The rate limit is used up. Try again in ${Math.ceil(retryAfterMs / 1_000)} s.`
  throw new SurehopError('rate-limited', message, { retryAfterMs })
}
