export interface CacheEntry {
  key: string
  value: string
}

/**
 * A cache shared by all instances, which is read after a miss in an instance's local cache. It may
 * lose entries, keep them past `ttlMs`, miss a delete or throw, because the shortener checks every
 * value against the change log before using it.
 */
export interface Cache {
  /** Returns one value per key, in the order of `keys`, with undefined for a miss. */
  get(keys: readonly string[]): Promise<(string | undefined)[]>
  set(entries: readonly CacheEntry[], ttlMs: number): Promise<void>
  delete(keys: readonly string[]): Promise<void>
  close?(): Promise<void>
}
