import type { Algorithm } from './rule.ts'
import { decideTokenBucket } from './token-bucket.ts'

/**
 * A queue of up to `burst` calls that drains at the steady rate. It admits what a token bucket
 * would, and has each call wait until those ahead of it have drained.
 */
export const decideLeakyBucket: Algorithm = (rule, state, now, cost) => {
  const decision = decideTokenBucket(rule, state, now, cost)
  const backlog = (state[1] as number) - cost * rule.windowMs
  if (decision.allowed) decision.delayMs = Math.ceil(backlog / rule.limit)
  return decision
}
