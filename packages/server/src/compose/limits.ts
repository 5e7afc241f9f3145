import {
  createRateLimiter,
  type Rate,
  type RateLimiter,
  type RateLimiterOptions,
  SurehopError,
  type SurehopEvent,
} from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Settings } from '../config/settings.ts'
import type { Backends } from './backends.ts'

/** Undefined where the limit is off. */
export type Limits = Record<
  'key' | 'address' | 'overall' | 'anonymous' | 'authFailure',
  RateLimiter | undefined
>

/** Less than the server's drain timeout, so delayed requests finish in a graceful shutdown. */
const MAX_QUEUE_DELAY_MS = 10_000

function getQueueCapacity({ limit, windowMs }: Rate, burst = limit): number {
  return Math.min(burst, 1 + Math.floor((MAX_QUEUE_DELAY_MS * limit) / windowMs))
}

export function composeLimits(
  settings: Settings,
  backends: Backends,
  onEvent: (event: SurehopEvent) => void,
  rejectionCounts: Record<string, number>,
): Limits {
  const store = backends.limits ?? backends.store.limits
  const { limitAlgorithm: algorithm, limitApproximate: approximate, limitOutage } = settings

  function createLimiter(
    name: string,
    rate: Rate | 'off',
    options: Partial<RateLimiterOptions>,
  ): RateLimiter | undefined {
    if (rate === 'off') return undefined
    const outage = options.outage ?? limitOutage
    const burst =
      (options.algorithm ?? algorithm) === 'leaky-bucket'
        ? getQueueCapacity(rate, options.burst)
        : options.burst
    try {
      return createRateLimiter({
        name,
        rate,
        store,
        algorithm,
        approximate,
        onEvent,
        ...options,
        burst,
        outage,
      })
    } catch (cause) {
      throw new SurehopError('invalid-option', `The ${name} limit's ${getRootMessage(cause)}`)
    }
  }

  const limits: Limits = {
    key:
      typeof settings.limiter === 'object'
        ? settings.limiter
        : createLimiter('key', settings.rateLimit, { burst: settings.limitBurst }),
    address: createLimiter('address', settings.addressLimit, {
      outage: settings.addressLimitOutage,
    }),
    overall: createLimiter('overall', settings.overallLimit, {
      outage: settings.overallLimitOutage,
    }),
    anonymous: createLimiter('anonymous', settings.anonymous, { outage: settings.anonymousOutage }),
    authFailure: createLimiter('failed authentication', settings.authFailureLimit, {
      algorithm: 'token-bucket',
      approximate: false,
      outage: 'closed',
    }),
  }
  const countingEntries = Object.entries(limits).map(([name, limiter]) => [
    name,
    limiter && countRejections(limiter, name, rejectionCounts),
  ])
  return Object.fromEntries(countingEntries)
}

function countRejections(
  limiter: RateLimiter,
  name: string,
  rejectionCounts: Record<string, number>,
): RateLimiter {
  rejectionCounts[name] = 0
  return {
    async consume(key) {
      const decision = await limiter.consume(key)
      if (!decision.allowed) rejectionCounts[name] = (rejectionCounts[name] ?? 0) + 1
      return decision
    },
    close: async () => limiter.close?.(),
  }
}
