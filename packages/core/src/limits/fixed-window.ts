import type { Algorithm } from './rule.ts'

/**
 * Counts within clock-aligned windows, so twice the limit can pass around a boundary.
 *
 * State: [window start, used].
 */
export const decideFixedWindow: Algorithm = ({ limit, windowMs }, state, now, cost) => {
  const windowStart = Math.max(now - (now % windowMs), state[0] ?? 0)
  const previouslyUsed = windowStart === state[0] ? (state[1] ?? 0) : 0
  const allowed = previouslyUsed + cost <= limit
  const used = allowed ? previouslyUsed + cost : previouslyUsed
  const resetMs = windowStart + windowMs - now
  state[0] = windowStart
  state[1] = used
  return {
    allowed,
    limit,
    remaining: limit - used,
    retryAfterMs: allowed ? 0 : resetMs,
    resetMs,
    delayMs: 0,
  }
}
