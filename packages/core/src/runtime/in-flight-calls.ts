import { SurehopError } from './errors.ts'

/** Tracks pending calls, so that `close` can wait for them. Later calls are rejected. */
export class InFlightCalls {
  #count = 0
  #onIdle: (() => void) | undefined
  closed = false

  async run<T>(call: () => Promise<T>): Promise<T> {
    if (this.closed) throw new SurehopError('closed', 'This shortener has been closed.')
    this.#count++
    try {
      return await call()
    } finally {
      if (--this.#count === 0) this.#onIdle?.()
    }
  }

  close(): Promise<void> {
    this.closed = true
    return new Promise((resolve) => {
      this.#onIdle = resolve
      if (this.#count === 0) resolve()
    })
  }
}
