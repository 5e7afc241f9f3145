/** Named counters that start at zero and never return a number twice. */
export interface Ranges {
  /** Atomically reserves the next `count` numbers of the counter `name`. Returns the first. */
  reserve(name: string, count: number): Promise<number>
  /** Returns each counter's next number, by name. Used by backups. */
  counters?(): Promise<Record<string, number>>
  close?(): Promise<void>
}
