/** Assigns consecutive indexes to keys, in the order in which they are added. */
export class StringInterner {
  readonly keys: string[] = []
  readonly #indexes = new Map<string, number>()

  /** Returns -1 for a key that was never added. */
  find(key: string): number {
    return this.#indexes.get(key) ?? -1
  }

  /** Returns the index of the key, which is the next free index if the key is new. */
  add(key: string): number {
    let index = this.#indexes.get(key)
    if (index === undefined) {
      index = this.keys.push(key) - 1
      this.#indexes.set(key, index)
    }
    return index
  }
}
