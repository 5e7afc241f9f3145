import type { Clock } from './clock.ts'
import { SurehopError, toUnavailableError } from './errors.ts'

export const READ_TIMEOUT_MS = 2_000
export const WRITE_TIMEOUT_MS = 10_000
/** An import writes thousands of rows at once. */
export const IMPORT_TIMEOUT_MS = 30_000
/** While a write has been pending for this long, new writes are rejected. */
export const SLOW_WRITE_MS = 1_000

/** Settles as `call` does, or rejects with the error of `createTimeoutError`. It is not cancelled. */
function raceTimer<T>(
  clock: Clock,
  timeoutMs: number,
  call: () => T | Promise<T>,
  createTimeoutError: () => Error,
  mapError: (error: unknown) => unknown,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(timeoutMs, () => reject(createTimeoutError()))
    const fail = (error: unknown): void => {
      cancel()
      reject(mapError(error))
    }
    try {
      Promise.resolve(call()).then((value) => {
        cancel()
        resolve(value)
      }, fail)
    } catch (error) {
      fail(error)
    }
  })
}

/** For a call to anything but the store. `subject` names it in the error, and failures pass through. */
export function callWithTimeout<T>(
  clock: Clock,
  timeoutMs: number,
  subject: string,
  call: () => T | Promise<T>,
): Promise<T> {
  const createError = (): Error =>
    new Error(`Timed out after ${timeoutMs} ms waiting for ${subject}.`)
  return raceTimer(clock, timeoutMs, call, createError, (error) => error)
}

/**
 * Runs one call to the store, and turns its failure or timeout into `store-unavailable`.
 * The call itself continues after the timeout, so a write that timed out may still be committed.
 */
export function callStore<T>(clock: Clock, timeoutMs: number, call: () => Promise<T>): Promise<T> {
  const createError = (): Error =>
    new SurehopError('store-unavailable', `The store did not respond within ${timeoutMs} ms.`)
  return raceTimer(clock, timeoutMs, call, createError, toUnavailableError)
}
