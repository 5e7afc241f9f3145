import { StringInterner } from '../ingest/string-interner.ts'
import type { Breakdown } from './day-counts.ts'

/** Counts the clicks of one breakdown by interned name. It is reused for each row. */
export class NameCounter {
  readonly #names = new StringInterner()
  readonly #clicks: number[] = []
  readonly #countedIndexes: number[] = []

  get size(): number {
    return this.#clicks.length
  }

  getIndex(name: string): number {
    const nameIndex = this.#names.add(name)
    if (nameIndex === this.#clicks.length) this.#clicks.push(0)
    return nameIndex
  }

  increment(nameIndex: number): void {
    if (this.#clicks[nameIndex] === 0) this.#countedIndexes.push(nameIndex)
    ;(this.#clicks[nameIndex] as number)++
  }

  /** Adds the counts to `breakdown`, and resets them to zero. */
  moveInto(breakdown: Breakdown): void {
    const clicks = this.#clicks
    for (let offset = 0; offset < breakdown.length; offset += 2) {
      const nameIndex = this.#names.find(breakdown[offset] as string)
      if (nameIndex < 0) continue
      ;(breakdown[offset + 1] as number) += clicks[nameIndex] as number
      clicks[nameIndex] = 0
    }
    for (
      let nameIndex = this.#countedIndexes.pop();
      nameIndex !== undefined;
      nameIndex = this.#countedIndexes.pop()
    ) {
      if (clicks[nameIndex] === 0) continue
      breakdown.push(this.#names.keys[nameIndex] as string, clicks[nameIndex] as number)
      clicks[nameIndex] = 0
    }
  }
}
