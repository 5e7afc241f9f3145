import {
  type Cache,
  type ClickSink,
  type CodeGenerator,
  type JobQueue,
  type LimitStore,
  type Ranges,
  type RateLimiter,
  type Store,
  SurehopError,
} from '@surehop/core'
import { cacheChecks } from './cache.ts'
import { changeChecks } from './changes.ts'
import type { Checks } from './check.ts'
import { clickChecks, clickDeletionChecks, raiseChecks } from './clicks.ts'
import { dayChecks } from './days.ts'
import { codeChecks, poolChecks, rangeChecks } from './ids.ts'
import { jobChecks } from './jobs.ts'
import { keyChecks } from './keys.ts'
import { limitChecks, limiterChecks } from './limits.ts'
import { linkChecks } from './links.ts'
import { listingChecks } from './listing.ts'
import { notificationChecks } from './notifications.ts'
import { outboxChecks } from './outbox.ts'
import { slotChecks } from './slots.ts'
import { useChecks, useDeletionChecks } from './uses.ts'

/** The adapters to check. A store's optional ports are checked with it. */
export interface Adapters {
  store?: Store
  clicks?: ClickSink
  limits?: LimitStore
  /** Its limit must be under 50, and must not refill within the few seconds of the checks. */
  limiter?: RateLimiter
  cache?: Cache
  codes?: CodeGenerator
  ranges?: Ranges
  jobs?: JobQueue
}

/** The `test` function of node:test, Vitest or Jest. */
export type RegisterTest = (name: string, run: () => Promise<void>) => unknown

interface Check {
  name: string
  run(): Promise<void>
}

function bindChecks<Subject>(
  port: string,
  checks: Checks<Subject>,
  subject: Subject | undefined,
): Check[] {
  if (!subject) return []
  return Object.entries(checks).map(([rule, check]) => ({
    name: `${port}: ${rule}`,
    run: () => check(subject),
  }))
}

function withPort<Adapter, Port extends keyof Adapter>(
  adapter: Adapter | undefined,
  port: Port,
): (Adapter & Required<Pick<Adapter, Port>>) | undefined {
  return adapter?.[port] ? (adapter as Adapter & Required<Pick<Adapter, Port>>) : undefined
}

function collectChecks(adapters: Adapters): Check[] {
  const { store, clicks = store?.clicks, limits = store?.limits, ranges = store?.ranges } = adapters
  return [
    ...bindChecks('store', { ...linkChecks, ...changeChecks }, store),
    ...bindChecks('listing', listingChecks, withPort(store, 'listing')),
    ...bindChecks('uses', useChecks, store?.uses),
    ...bindChecks('uses', useDeletionChecks, withPort(store?.uses, 'delete')),
    ...bindChecks('keys', keyChecks, withPort(store, 'keys')),
    ...bindChecks('clicks', clickChecks, clicks),
    ...bindChecks('clicks', raiseChecks, withPort(clicks, 'raise')),
    ...bindChecks('clicks', clickDeletionChecks, withPort(clicks, 'delete')),
    ...bindChecks('days', dayChecks, withPort(clicks, 'days')),
    ...bindChecks('limits', limitChecks, limits),
    ...bindChecks('limiter', limiterChecks, adapters.limiter),
    ...bindChecks('slots', slotChecks, store?.slots),
    ...bindChecks('ranges', rangeChecks, ranges),
    ...bindChecks('pool', poolChecks, store?.pool),
    ...bindChecks('notifications', notificationChecks, withPort(store, 'notifications')),
    ...bindChecks('jobs', jobChecks, adapters.jobs ?? store?.jobs),
    ...bindChecks('outbox', outboxChecks, withPort(store, 'outbox')),
    ...bindChecks('cache', cacheChecks, adapters.cache),
    ...bindChecks('codes', codeChecks, adapters.codes),
  ]
}

/**
 * Tests adapters against the contract of their ports, races included. It writes to them and leaves
 * its data behind, so use a throwaway database, which nothing else may edit meanwhile.
 *
 * With `test`, each check becomes a test of your runner. Without it they all run now, and one
 * error lists those that failed. Resolves to the names of the checks.
 */
export async function conformance(adapters: Adapters, test?: RegisterTest): Promise<string[]> {
  const checks = collectChecks(adapters)
  if (checks.length === 0) {
    throw new SurehopError(
      'invalid-option',
      'Name an adapter to check, as in conformance({ store }).',
    )
  }
  const failures: Error[] = []
  for (const { name, run } of checks) {
    if (test) test(name, run)
    else await run().catch((cause: unknown) => failures.push(new Error(name, { cause })))
  }
  if (failures.length === 0) return checks.map((check) => check.name)
  const list = failures.map((failure) => `\n  ${failure.message}`).join('')
  throw new AggregateError(failures, `${failures.length} of ${checks.length} checks failed:${list}`)
}
