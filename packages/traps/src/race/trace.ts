import { AsyncLocalStorage } from 'node:async_hooks'

export interface Step {
  user: string
  /**
   * `user` is a user's action or observation, `call` a database call made for that user, and
   * `violation` an observation that breaks the invariant.
   */
  kind: 'user' | 'call' | 'violation'
  text: string
}

/** Records steps in order. A call is attributed to the user whose `runAs` it runs in. */
export class Trace {
  readonly steps: Step[] = []
  readonly #user = new AsyncLocalStorage<string>()

  get user(): string | undefined {
    return this.#user.getStore()
  }

  runAs<T>(user: string, action: () => Promise<T>): Promise<T> {
    return this.#user.run(user, action)
  }

  record(kind: Step['kind'], text: string, user = this.user): void {
    if (user !== undefined) this.steps.push({ user, kind, text })
  }

  /** Disables async context tracking, which slows every promise in the process. */
  close(): void {
    this.#user.disable()
  }
}
