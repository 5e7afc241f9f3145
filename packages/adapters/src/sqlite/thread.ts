import { Worker } from 'node:worker_threads'
import { type ErrorCode, SurehopError } from '@surehop/core'
import { toUnavailableError } from '@surehop/core/runtime/errors.ts'

export interface Lifecycle {
  ready(): void
  close(): void
}

export interface ThreadData {
  path: string
  role: 'writes' | 'scans'
}

export interface Request {
  name: string
  args: unknown[]
}

export interface Reply {
  result?: unknown
  failure?: Error
  code?: ErrorCode
  cause?: unknown
}

interface PendingCall {
  resolve(result: unknown): void
  reject(error: unknown): void
}

/** A thread's functions, each of which now returns a promise. */
export type ThreadClient<Operations> = {
  [Name in keyof Operations]: Operations[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never
}

const MAX_PENDING_CALLS = 1_000

/**
 * A database connection on a worker thread, which replies in request order. It starts on first use
 * and again after a crash, and keeps the process alive only while a call is pending.
 */
export class Thread<Operations extends Lifecycle> {
  readonly client = new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          this.#call(name, args),
    },
  ) as ThreadClient<Operations>
  readonly #data: ThreadData
  #worker: Worker | undefined
  readonly #pendingCalls: PendingCall[] = []
  #closed = false

  constructor(data: ThreadData) {
    this.#data = data
  }

  #call(name: string, args: unknown[]): Promise<unknown> {
    if (this.#closed) {
      return Promise.reject(new SurehopError('closed', 'This store has been closed.'))
    }
    if (this.#pendingCalls.length >= MAX_PENDING_CALLS) {
      const message = `The SQLite queue is full: ${MAX_PENDING_CALLS} pending calls, the maximum.`
      return Promise.reject(new SurehopError('overloaded', message, { retryAfterMs: 1_000 }))
    }
    return this.#send({ name, args })
  }

  async close(): Promise<void> {
    this.#closed = true
    const worker = this.#worker
    if (!worker) return
    await this.#send({ name: 'close', args: [] }).catch(() => {})
    await worker.terminate()
  }

  #send(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start()
      this.#worker.postMessage(request)
      if (this.#pendingCalls.push({ resolve, reject }) === 1) this.#worker.ref()
    })
  }

  #start(): Worker {
    // The host's own flags, such as --input-type, may be illegal in a worker.
    const options = {
      workerData: this.#data,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    }
    const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), options)
    let crash: unknown = new Error('The SQLite thread stopped.')
    worker.on('message', ({ result, failure, code, cause }: Reply) => {
      const pendingCall = this.#pendingCalls.shift()
      if (this.#pendingCalls.length === 0 && !this.#closed) worker.unref()
      if (!failure) pendingCall?.resolve(result)
      else pendingCall?.reject(code ? new SurehopError(code, failure.message, { cause }) : failure)
    })
    worker.on('error', (error) => {
      crash = error
    })
    worker.on('exit', () => {
      this.#worker = undefined
      for (const pendingCall of this.#pendingCalls.splice(0))
        pendingCall.reject(toUnavailableError(crash))
    })
    return worker
  }
}
