/** Named sets of unused codes, for `poolCodes`. */
export interface CodePool {
  /** Adds `codes` to the set `name`, ignoring those that it already contains. */
  add(name: string, codes: readonly string[]): Promise<void>
  /** Atomically removes and returns up to `count` codes, in an unpredictable order. */
  take(name: string, count: number): Promise<string[]>
  size(name: string): Promise<number>
}
