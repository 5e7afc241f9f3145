import type { Algorithm } from './rule.ts'

/**
 * Holds up to `burst` tokens, and gains `limit` of them in each window.
 *
 * State: [time, deficit]. The deficit is the missing tokens times `windowMs`, so it decreases by
 * exactly `limit` each millisecond and no fraction is rounded.
 */
export const decideTokenBucket: Algorithm = ({ limit, windowMs, burst }, state, now, cost) => {
  const lastTime = state[0] ?? now
  const time = Math.max(now, lastTime)
  const previousDeficit = Math.max(0, (state[1] ?? 0) - (time - lastTime) * limit)
  const excess = previousDeficit + (cost - burst) * windowMs
  const allowed = excess <= 0
  const deficit = allowed ? previousDeficit + cost * windowMs : previousDeficit
  state[0] = time
  state[1] = deficit
  return {
    allowed,
    limit: burst,
    remaining: burst - Math.ceil(deficit / windowMs),
    retryAfterMs: allowed ? 0 : time - now + Math.ceil(excess / limit),
    resetMs: time - now + Math.ceil(deficit / limit),
    delayMs: 0,
  }
}
