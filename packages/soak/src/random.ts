import { hash } from 'node:crypto'

/** A seeded random number generator. Each `streamName` gives an independent sequence. */
export class Random {
  readonly #streamKey: string
  #counter = 0

  constructor(seed: number, streamName: string) {
    this.#streamKey = `${seed} ${streamName}`
  }

  /** Returns a number in [0, 1). */
  nextFloat(): number {
    const bytes = hash('sha256', `${this.#streamKey} ${this.#counter++}`, 'buffer')
    return bytes.readUInt32BE() / 2 ** 32
  }

  /** Returns an integer from `min` to `max`, inclusive. */
  nextInteger(min: number, max: number): number {
    return min + Math.floor(this.nextFloat() * (max - min + 1))
  }

  /** `items` must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.nextInteger(0, items.length - 1)] as Item
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const ranked = items.map((item) => ({ item, rank: this.nextFloat() }))
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item)
  }
}
