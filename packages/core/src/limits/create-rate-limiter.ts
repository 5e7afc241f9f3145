import { z } from 'zod'
import { type ClockOption, clockOption } from '../runtime/clock.ts'
import { createUnsupportedError, SurehopError } from '../runtime/errors.ts'
import { createEventEmitter, type EventListener } from '../runtime/events.ts'
import { createCallbackSchema, createLabelSchema, parseOptions } from '../runtime/validation.ts'
import type { LimitStore } from '../storage/limit-store.ts'
import {
  ALGORITHM_NAMES,
  type AlgorithmName,
  type LimitRule,
  type Rate,
} from '../storage/limit-store.ts'
import type { Store } from '../storage/store.ts'
import { createApproximateLimiter } from './approximate.ts'
import { LocalLimits } from './local-limits.ts'
import { OUTAGE_POLICIES, type OutagePolicy } from './outage.ts'
import type { RateLimiter } from './rate-limiter.ts'
import { rateOption } from './rule.ts'
import { createSharedLimiter } from './shared-limiter.ts'
import { MAX_LOG_ENTRIES } from './sliding-log.ts'

export interface RateLimiterOptions {
  /** `600/min`, or `{ limit: 600, windowMs: 60_000 }`. */
  rate: string | Rate
  /** `token-bucket` by default. */
  algorithm?: AlgorithmName
  /** The size of a token or leaky bucket. The rate's limit by default. */
  burst?: number
  /** Stores the limiter's state. Without it, the limit applies to this process only. */
  store?: LimitStore | Store
  /** Separates the state of limiters that have the same rule and store. */
  name?: string
  /** Saves the round trip of each call, and lets each instance overshoot by up to a tenth. */
  approximate?: boolean
  /** The policy while the store is unavailable. `local` by default. */
  outage?: OutagePolicy
  /** The timeout of a call to the store. 500 by default. */
  deadlineMs?: number
  clock?: ClockOption
  onEvent?: EventListener
}

const schema = z
  .strictObject({
    rate: rateOption,
    algorithm: z.enum(ALGORITHM_NAMES).default('token-bucket'),
    burst: z.int().min(1).max(1e9).optional(),
    store: z
      .custom<LimitStore | Store>(
        (value) => 'consume' in Object(value) || 'insert' in Object(value),
        'must be a store, already awaited',
      )
      .optional(),
    name: createLabelSchema(100).default('limit'),
    approximate: z.boolean().default(false),
    outage: z.enum(OUTAGE_POLICIES).default('local'),
    deadlineMs: z.int().min(1).max(60_000).default(500),
    clock: clockOption,
    onEvent: createCallbackSchema<EventListener>().optional(),
  })
  .refine(({ burst, algorithm }) => burst === undefined || algorithm.endsWith('-bucket'), {
    path: ['burst'],
    error: 'only applies to token-bucket and leaky-bucket',
  })
  .refine(({ approximate, algorithm }) => !approximate || algorithm !== 'leaky-bucket', {
    path: ['approximate'],
    error: 'cannot be used with leaky-bucket',
  })
  .refine(
    ({ rate, algorithm }) =>
      algorithm !== 'sliding-log' || Math.min(rate.limit, rate.windowMs) <= MAX_LOG_ENTRIES,
    {
      path: ['rate'],
      error: `is over the ${MAX_LOG_ENTRIES} calls that a sliding log can hold: use sliding-counter`,
    },
  )

function validateCall(rule: LimitRule, key: string, cost: number): SurehopError | undefined {
  if (typeof key !== 'string') return new SurehopError('invalid-request', 'key: must be a string')
  if (Number.isInteger(cost) && cost >= 0 && cost <= rule.burst) return undefined
  return new SurehopError('invalid-request', `cost: must be a whole number from 0 to ${rule.burst}`)
}

function selectLimiter(rule: LimitRule, options: z.output<typeof schema>): RateLimiter {
  const { store, clock } = options
  if (!store) {
    const local = new LocalLimits()
    return {
      consume: (key, cost = 1) => Promise.resolve(local.consume(rule, key, cost, clock.now())),
    }
  }
  const limits = 'consume' in store ? store : store.limits
  if (!limits) throw createUnsupportedError('A shared rate limit', 'limits')
  const exactLimiter = createSharedLimiter({
    ...options,
    rule,
    limits,
    emit: createEventEmitter(options.onEvent),
  })
  return options.approximate ? createApproximateLimiter(exactLimiter, rule, clock) : exactLimiter
}

/** `close` syncs an approximate limiter's pending cost. It does not close the store. */
export function createRateLimiter(input: RateLimiterOptions): Required<RateLimiter> {
  const options = parseOptions(schema, input)
  const { algorithm, rate, burst = rate.limit } = options
  const rule: LimitRule = { algorithm, ...rate, burst }
  const limiter = selectLimiter(rule, options)
  return {
    consume(key, cost = 1) {
      const error = validateCall(rule, key, cost)
      return error ? Promise.reject(error) : limiter.consume(key, cost)
    },
    close: async () => limiter.close?.(),
  }
}
