import { Batcher } from '../runtime/batcher.ts'
import { createCircuitBreaker } from '../runtime/circuit-breaker.ts'
import type { Clock } from '../runtime/clock.ts'
import { computeDigest } from '../runtime/digest.ts'
import type { EventListener } from '../runtime/events.ts'
import type { Decision, LimitCall, LimitRule, LimitStore } from '../storage/limit-store.ts'
import { createOutageDecider, type OutagePolicy } from './outage.ts'
import type { RateLimiter } from './rate-limiter.ts'

interface SharedLimiterOptions {
  rule: LimitRule
  limits: LimitStore
  name: string
  outage: OutagePolicy
  deadlineMs: number
  clock: Clock
  emit: EventListener
}

export interface SharedLimiter extends RateLimiter {
  /** True while the outage policy applies. */
  isDown(): boolean
}

const MAX_QUEUED_CALLS = 1_000_000
/** Any other key is hashed, so that it is short and every database can hold it. */
const PLAIN_KEY = /^[\w.:/@-]{1,64}$/

/** A limit kept in a store, with one round trip for all the calls that are waiting. */
export function createSharedLimiter(options: SharedLimiterOptions): SharedLimiter {
  const { rule, limits, name, outage, deadlineMs: timeoutMs, clock, emit } = options
  // State is specific to a rule, so a changed rule gets a new key prefix.
  const ruleId = computeDigest(name, rule.algorithm, rule.limit, rule.windowMs, rule.burst).slice(
    0,
    8,
  )
  const prefix = `${ruleId}:`
  const decideDuringOutage = createOutageDecider(outage, rule)
  let isStoreDown = false
  const callWithBreaker = createCircuitBreaker({
    subject: "the rate limiter's back end",
    clock,
    timeoutMs,
    onDown(cause) {
      isStoreDown = true
      const message = `The store of the rate limit "${name}" is down. The "${outage}" policy applies.`
      emit({ type: 'limiter-outage', level: 'warn', message, cause, subject: name })
    },
    onUp() {
      isStoreDown = false
      const message = `The rate limit "${name}" is shared again.`
      emit({ type: 'limiter-recovered', level: 'info', message, subject: name })
    },
  })

  const batcher = new Batcher<LimitCall, Decision>({
    send: (calls) =>
      callWithBreaker(() => limits.consume(rule, calls, clock.now())).catch(() =>
        calls.map(({ key, cost }) => decideDuringOutage(key, cost, clock.now())),
      ),
    clock,
    maxQueued: MAX_QUEUED_CALLS,
    repeatable: false,
    overlap: limits.pipelined,
  })

  return {
    isDown: () => isStoreDown,
    consume: (key, cost = 1) =>
      batcher.add({ key: prefix + (PLAIN_KEY.test(key) ? key : `#${computeDigest(key)}`), cost }),
  }
}
