import type { AlgorithmName } from '@surehop/core'

// Lua ports of core's algorithms, because only a script is atomic in one round trip. Each matches
// the TypeScript line by line, and a property test checks that their results are equal.
//
// Each is the body of decide(state, cost), has the rule, now and the math functions in scope, and
// returns remaining, retry_after (0 means allowed), reset and delay.

const TOKEN_BUCKET = `
  local last = state[1] or now
  local time = max(now, last)
  local deficit = max(0, (state[2] or 0) - (time - last) * limit)
  local excess = deficit + (cost - burst) * window
  local retry_after, delay = 0, 0
  if excess <= 0 then
    if delays_calls then delay = ceil(deficit / limit) end
    deficit = deficit + cost * window
  else
    retry_after = time - now + ceil(excess / limit)
  end
  state[1], state[2] = time, deficit
  return burst - ceil(deficit / window), retry_after, time - now + ceil(deficit / limit), delay`

export const LUA_ALGORITHMS: Record<AlgorithmName, string> = {
  'fixed-window': `
    local start = max(now - now % window, state[1] or 0)
    local used = start == state[1] and state[2] or 0
    local reset = start + window - now
    local allowed = used + cost <= limit
    if allowed then used = used + cost end
    state[1], state[2] = start, used
    return limit - used, allowed and 0 or reset, reset, 0`,

  'sliding-log': `
    local total = state[1] or 0
    state[1] = total
    local time = total > 0 and max(now, state[#state - 1]) or now

    local oldest, size = 2, #state
    while oldest < size and state[oldest] + window <= time do
      total = total - state[oldest + 1]
      oldest = oldest + 2
    end
    if oldest > 2 then
      for i = 2, size do state[i] = state[i + oldest - 2] end
    end

    local retry_after = 0
    if total + cost > limit then
      local entry, freed = 2, state[3]
      while total - freed + cost > limit do
        entry = entry + 2
        freed = freed + state[entry + 1]
      end
      retry_after = state[entry] + window - now
    elseif cost > 0 then
      size = #state
      if total > 0 and state[size - 1] == time then
        state[size] = state[size] + cost
      else
        state[size + 1], state[size + 2] = time, cost
      end
      total = total + cost
    end
    state[1] = total
    return limit - total, retry_after, total > 0 and state[#state - 1] + window - now or 0, 0`,

  'sliding-counter': `
    local last_start, last_used = state[1] or 0, state[2] or 0
    local start = max(now - now % window, last_start)
    local used = start == last_start and last_used or 0
    local previous = start == last_start and state[3] or 0
    if start == last_start + window then previous = last_used end

    local until_end = start + window - now
    local weighted_previous = previous * min(until_end, window)
    local capacity = (limit - used - cost) * window
    local retry_after = 0
    if cost == 0 or weighted_previous <= capacity then
      used = used + cost
    elseif capacity >= 0 then
      retry_after = until_end - floor(capacity / previous)
    else
      retry_after = until_end + window - floor((limit - cost) * window / used)
    end

    state[1], state[2], state[3] = start, used, previous
    local remaining = max(0, limit - used - ceil(weighted_previous / window))
    return remaining, retry_after, used > 0 and until_end + window or until_end, 0`,

  'token-bucket': `local delays_calls = false ${TOKEN_BUCKET}`,
  'leaky-bucket': `local delays_calls = true ${TOKEN_BUCKET}`,
}
