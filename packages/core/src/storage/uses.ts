export interface UseClaim {
  key: string
  count: number
  limit: number
}

/**
 * Counts the clicks that each link with `maxClicks` has allowed. Unlike click totals, these counts
 * are updated before the redirect and never lag.
 */
export interface Uses {
  /**
   * Atomically and durably adds `count` to each key's counter, capped at `limit`, and never
   * decreases it. Returns the previous values, in the order of `claims`. No key appears twice in
   * `claims`.
   */
  take(claims: readonly UseClaim[]): Promise<number[]>
  read(keys: readonly string[]): Promise<number[]>
  /** Removes the counts of deleted links. */
  delete?(keys: readonly string[]): Promise<void>
}
