/** Redis expires keys by its own clock, so the race waits for this window in real time. */
export const RATE = { limit: 2, windowMs: 300 }
