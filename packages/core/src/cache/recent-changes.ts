import type { ChangePage, Position } from '../storage/change-log.ts'

const RETAINED_CHANGE_COUNT = 20_000

/** The most recent entries of one change log, for checking whether an external value is stale. */
export class RecentChanges {
  /** Positions are opaque, so they are numbered here in the order in which they were seen. */
  readonly #sequenceByPosition = new Map<Position, number>()
  readonly #lastSequenceByKey = new Map<string, number>()
  #changeCount = 0
  /** The end of the log at the last poll. */
  position: Position

  constructor(start: Position) {
    this.position = start
    this.#sequenceByPosition.set(start, 0)
  }

  append({ changes }: ChangePage): void {
    for (const { key, position } of changes) {
      this.#sequenceByPosition.set(position, ++this.#changeCount)
      this.#lastSequenceByKey.set(key, this.#changeCount)
      this.position = position
    }
    if (this.#sequenceByPosition.size < 2 * RETAINED_CHANGE_COUNT) return
    for (const sequences of [this.#sequenceByPosition, this.#lastSequenceByKey]) {
      for (const [name, sequence] of sequences) {
        if (sequence < this.#changeCount - RETAINED_CHANGE_COUNT) sequences.delete(name)
      }
    }
  }

  /** Also false for an unknown `position`: too old, too new, or from before a restore. */
  isUnchangedSince(key: string, position: Position): boolean {
    const sequence = this.#sequenceByPosition.get(position)
    return sequence !== undefined && sequence >= (this.#lastSequenceByKey.get(key) ?? 0)
  }

  /** True if a retained change affects `key`, and `position` is not known to include it. */
  hasChangedSince(key: string, position: Position | undefined): boolean {
    if (!this.#lastSequenceByKey.has(key)) return false
    return position === undefined || !this.isUnchangedSince(key, position)
  }
}
