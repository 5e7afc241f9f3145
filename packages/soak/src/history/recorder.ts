import { createWriteStream, mkdirSync, openSync, type WriteStream } from 'node:fs'
import { dirname } from 'node:path'
import { finished } from 'node:stream/promises'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Entry } from './entries.ts'

/**
 * Streams entries to the history file, so that memory use does not grow with the run's duration.
 */
export class Recorder {
  readonly #file: WriteStream
  readonly #startTime = performance.now()

  constructor(path: string) {
    try {
      mkdirSync(dirname(path), { recursive: true })
      this.#file = createWriteStream(path, { fd: openSync(path, 'w') })
    } catch (error) {
      throw new SurehopError('invalid-option', `Cannot write ${path}: ${getRootMessage(error)}`)
    }
  }

  now(): number {
    return Math.round((performance.now() - this.#startTime) * 1_000) / 1_000
  }

  add(entry: Entry): void {
    if (!this.#file.writableEnded) this.#file.write(`${JSON.stringify(entry)}\n`)
  }

  recordError(message: string): void {
    this.add({ type: 'trouble', at: this.now(), message })
  }

  close(): Promise<void> {
    return finished(this.#file.end())
  }
}
