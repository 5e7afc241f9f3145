import { performance } from 'node:perf_hooks'
import { z } from 'zod'

export interface Clock {
  /** Whole milliseconds since the Unix epoch. May jump in either direction. */
  now(): number
  /** Milliseconds from any origin. Never goes back. */
  monotonic(): number
  /**
   * Calls `callback` once after `ms`, keeping the process alive until then. Returns a function that
   * cancels the timer.
   */
  after(ms: number, callback: () => void): () => void
}

/** A function that gives the time, or an object with `now` and any other methods of a `Clock`. */
export type ClockOption = (() => number) | (Pick<Clock, 'now'> & Partial<Clock>)

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(ms, callback) {
    // After the event loop stalls, timers run before pending I/O is read. `setImmediate` defers the
    // callback until after that I/O, so a reply that has already arrived does not time out.
    let immediate: NodeJS.Immediate | undefined
    const timer = setTimeout(() => {
      immediate = setImmediate(callback)
    }, ms)
    return () => {
      clearTimeout(timer)
      clearImmediate(immediate)
    }
  },
}

function toClock(option: ClockOption | undefined): Clock {
  if (option === undefined) return systemClock
  const partialClock: Exclude<ClockOption, () => number> =
    typeof option === 'function' ? { now: option } : option
  return {
    now: () => Math.floor(partialClock.now()),
    monotonic: partialClock.monotonic?.bind(partialClock) ?? systemClock.monotonic,
    after: partialClock.after?.bind(partialClock) ?? systemClock.after,
  }
}

export const clockOption: z.ZodType<Clock, ClockOption | undefined> = z
  .custom<ClockOption>(
    (value) => typeof value === 'function' || typeof Object(value).now === 'function',
    'must be a function that returns milliseconds, or an object with a now() method',
  )
  .optional()
  .transform(toClock)

const MAX_TIMER_MS = 2 ** 31 - 1

/** Waits for at least `ms` on the monotonic clock, although timers may fire a little early. */
export async function sleep(clock: Clock, ms: number): Promise<void> {
  const deadline = clock.monotonic() + ms
  for (let remainingMs = ms; remainingMs > 0; remainingMs = deadline - clock.monotonic()) {
    await new Promise<void>((resolve) =>
      clock.after(Math.min(Math.ceil(remainingMs), MAX_TIMER_MS), resolve),
    )
  }
}
