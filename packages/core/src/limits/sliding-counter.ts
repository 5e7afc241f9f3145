import type { Algorithm } from './rule.ts'

/**
 * Estimates a sliding window from two fixed ones, as if the earlier one's calls had come evenly.
 * Amounts are multiplied by the window, so that no fraction is rounded.
 *
 * State: [window start, used in this window, used in the one before].
 */
export const decideSlidingCounter: Algorithm = ({ limit, windowMs }, state, now, cost) => {
  const [lastStart = 0, lastUsed = 0, lastPrevious = 0] = state
  const windowStart = Math.max(now - (now % windowMs), lastStart)
  let used = windowStart === lastStart ? lastUsed : 0
  let previous = windowStart === lastStart ? lastPrevious : 0
  if (windowStart === lastStart + windowMs) previous = lastUsed

  const msUntilWindowEnd = windowStart + windowMs - now
  const weightedPrevious = previous * Math.min(msUntilWindowEnd, windowMs)
  const spareCapacity = (limit - used - cost) * windowMs
  const allowed = cost === 0 || weightedPrevious <= spareCapacity
  let retryAfterMs = 0
  if (allowed) used += cost
  else if (spareCapacity >= 0)
    retryAfterMs = msUntilWindowEnd - Math.floor(spareCapacity / previous)
  else retryAfterMs = msUntilWindowEnd + windowMs - Math.floor(((limit - cost) * windowMs) / used)

  state[0] = windowStart
  state[1] = used
  state[2] = previous
  const remaining = Math.max(0, limit - used - Math.ceil(weightedPrevious / windowMs))
  const resetMs = used > 0 ? msUntilWindowEnd + windowMs : msUntilWindowEnd
  return { allowed, limit, remaining, retryAfterMs, resetMs, delayMs: 0 }
}
