export const ALGORITHM_NAMES = [
  'fixed-window',
  'sliding-log',
  'sliding-counter',
  'token-bucket',
  'leaky-bucket',
] as const

export type AlgorithmName = (typeof ALGORITHM_NAMES)[number]

export interface Rate {
  limit: number
  windowMs: number
}

export interface LimitRule extends Rate {
  algorithm: AlgorithmName
  /**
   * The maximum cost that a key can consume at once. It equals `limit`, except for `token-bucket`
   * and `leaky-bucket`.
   */
  burst: number
}

export interface Decision {
  allowed: boolean
  /** The maximum cost that can be consumed at once. */
  limit: number
  /** The cost that can still be consumed now. */
  remaining: number
  /** If rejected, the time until the same call could be allowed. Otherwise 0. */
  retryAfterMs: number
  /** The time until the key returns to its initial state, if it gets no more calls. */
  resetMs: number
  /** If allowed, the time to wait before proceeding. Only `leaky-bucket` sets it above 0. */
  delayMs: number
}

export interface LimitCall {
  key: string
  cost: number
}

/** Stores rate limit state, so that a limit applies across instances (guarantee G5). */
export interface LimitStore {
  /**
   * Applies `rule` to `calls` in order, atomically for each key, and returns one decision per call.
   * A key's state need not be durable, and should expire after its `resetMs`.
   */
  consume(rule: LimitRule, calls: readonly LimitCall[], now: number): Promise<Decision[]>
  /** True if concurrent calls of `consume` are applied in the order in which they were made. */
  readonly pipelined?: boolean
  close?(): Promise<void>
}
