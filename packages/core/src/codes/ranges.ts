import { z } from 'zod'
import { createCircuitBreaker } from '../runtime/circuit-breaker.ts'
import { type ClockOption, clockOption } from '../runtime/clock.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { createEventEmitter, type EventListener } from '../runtime/events.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import { createCallbackSchema, createPortSchema } from '../runtime/validation.ts'
import type { Ranges } from '../storage/ranges.ts'
import type { Store } from '../storage/store.ts'
import { storeOption } from '../storage/store.ts'

export interface RangeOptions {
  store: Store
  /**
   * The preferred source of ranges. The store is the fallback while it is unavailable. It is closed
   * with the generator.
   */
  ranges?: Ranges
  /** How many numbers an instance reserves at once. 1,000 by default. */
  blockSize?: number
  clock?: ClockOption
  onEvent?: EventListener
}

export const rangeOptionsSchema = z.strictObject({
  store: storeOption,
  ranges: createPortSchema<Ranges>('range source', 'reserve').optional(),
  blockSize: z.int().min(1).max(1e6).default(1_000),
  clock: clockOption,
  onEvent: createCallbackSchema<EventListener>().optional(),
})

/** The numbers `first`, `first + step` and so on. */
export interface NumberRange {
  first: number
  step: number
}

const PREFERRED_TIMEOUT_MS = 250

export function createRangeReserver(
  name: string,
  options: z.output<typeof rangeOptionsSchema>,
): (count: number) => Promise<NumberRange> {
  const { store, ranges: preferred, clock } = options
  const { ranges } = store
  if (!ranges) throw createUnsupportedError('Counting codes', 'ranges')
  const reserveFromStore = (count: number): Promise<number> =>
    callStore(clock, WRITE_TIMEOUT_MS, () => ranges.reserve(name, count))
  if (!preferred) return async (count) => ({ first: await reserveFromStore(count), step: 1 })

  const emit = createEventEmitter(options.onEvent)
  const callWithBreaker = createCircuitBreaker({
    clock,
    timeoutMs: PREFERRED_TIMEOUT_MS,
    subject: 'the source of code ranges',
    onDown: (cause) =>
      emit({
        type: 'ranges-outage',
        level: 'warn',
        message: 'The source of code ranges is down. Ranges are reserved in the store instead.',
        cause,
      }),
    onUp: () =>
      emit({
        type: 'ranges-recovered',
        level: 'info',
        message: 'The source of code ranges has recovered.',
      }),
  })
  // The counters are independent, so one supplies the even numbers and the other the odd ones.
  return (count) =>
    callWithBreaker(() => preferred.reserve(name, count)).then(
      (first) => ({ first: 2 * first, step: 2 }),
      async () => ({ first: 2 * (await reserveFromStore(count)) + 1, step: 2 }),
    )
}
