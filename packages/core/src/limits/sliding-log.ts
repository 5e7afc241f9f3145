import type { Algorithm } from './rule.ts'

/** A store reads and writes a key's whole log for each batch, so its length is limited. */
export const MAX_LOG_ENTRIES = 10_000

/**
 * Records the time of each allowed call, so no interval of `windowMs` exceeds `limit`.
 *
 * State: [total, time, cost, time, cost, …], oldest first, with one entry for each millisecond.
 */
export const decideSlidingLog: Algorithm = ({ limit, windowMs }, state, now, cost) => {
  const readState = (index: number): number => state[index] as number
  let total = state[0] ?? 0
  state[0] = total
  const time = total > 0 ? Math.max(now, readState(state.length - 2)) : now

  let oldest = 1
  for (; oldest < state.length && readState(oldest) + windowMs <= time; oldest += 2) {
    total -= readState(oldest + 1)
  }
  if (oldest > 1) state.splice(1, oldest - 1)

  const allowed = total + cost <= limit
  let retryAfterMs = 0
  if (!allowed) {
    let entryIndex = 1
    for (let freed = readState(2); total - freed + cost > limit; freed += readState(entryIndex + 1))
      entryIndex += 2
    retryAfterMs = readState(entryIndex) + windowMs - now
  } else if (cost > 0) {
    if (total > 0 && readState(state.length - 2) === time) {
      state[state.length - 1] = readState(state.length - 1) + cost
    } else {
      state.push(time, cost)
    }
    total += cost
  }
  state[0] = total
  const resetMs = total > 0 ? readState(state.length - 2) + windowMs - now : 0
  return { allowed, limit, remaining: limit - total, retryAfterMs, resetMs, delayMs: 0 }
}
