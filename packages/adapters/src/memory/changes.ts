import type { Change, ChangePage, Position } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import { parseSequence } from '../common/log-rows.ts'
import { MAX_CHANGE_LOG_ENTRIES } from '../common/retention.ts'

export class ChangeLog {
  readonly #stamp = generateUniqueId()
  #entries: Change[] = []
  #firstSequence = 0

  constructor() {
    this.append('')
  }

  append(key: string): void {
    const sequence = this.#firstSequence + this.#entries.length
    this.#entries.push({ key, position: `${sequence}.${this.#stamp}` })
    if (this.#entries.length < 2 * MAX_CHANGE_LOG_ENTRIES) return
    this.#entries = this.#entries.slice(MAX_CHANGE_LOG_ENTRIES)
    this.#firstSequence += MAX_CHANGE_LOG_ENTRIES
  }

  read(after: Position | undefined): ChangePage {
    const requestedIndex = parseSequence(after) - this.#firstSequence
    const index = this.#entries[requestedIndex] ? requestedIndex : 0
    const { position } = this.#entries[index] as Change
    return { start: position, changes: this.#entries.slice(index + 1) }
  }
}
