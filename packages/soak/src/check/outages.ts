// When a guarantee does not apply, because an instance could not reach a back end.

import { INSTANCES, type Instance, type Outage, type Span } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { extendSpans, listFaults, overlapsAny, toInstantSpan } from './spans.ts'

type SpansByInstance = Record<Instance, Span[]>

/** Time for a hung poll to time out, and for the next poll to connect. */
const STORE_GRACE_MS = 2_000
/** Time for three calls to time out, plus the 1 s for which the circuit breaker stays open. */
const LIMITER_GRACE_MS = 3_000
/**
 * An instance needs two 500 ms poll timeouts to detect a store that accepts connections but hangs.
 */
const TWO_POLLS_MS = 1_000
/** The maximum delay between receiving a response and reading a log line that preceded it. */
const LOG_DELAY_MS = 250

export function mapInstances(getSpans: (instance: Instance) => Span[]): SpansByInstance {
  return Object.fromEntries(INSTANCES.map((name) => [name, getSpans(name)])) as SpansByInstance
}

/**
 * Returns the outages that `instance` logged. On a busy machine they occur without an injected
 * fault.
 */
function listLoggedOutages(
  history: History,
  instance: Instance,
  backend: Outage['of'],
  excludedSpans: Span[],
): Span[] {
  return history.outages
    .filter((outage) => outage.instance === instance && outage.of === backend)
    .filter(({ at }) => !overlapsAny(toInstantSpan(at), excludedSpans))
    .map(({ at }) => ({ start: at - LOG_DELAY_MS, end: at }))
}

/**
 * A freeze of an instance is not a store outage, so an outage logged just as it resumes is ignored.
 */
export function listStoreOutages(history: History): SpansByInstance {
  return mapInstances((instance) => {
    const resumeSpans = extendSpans(listFaults(history, instance, 'freeze'), TWO_POLLS_MS)
    const loggedOutages = listLoggedOutages(history, instance, 'postgres', resumeSpans)
    return extendSpans([...listFaults(history, 'postgres'), ...loggedOutages], STORE_GRACE_MS)
  })
}

/** An instance that was frozen during a Redis outage starts to reconnect only when it resumes. */
export function listLimiterOutages(history: History): SpansByInstance {
  const redisFaults = listFaults(history, 'redis')
  return mapInstances((instance) => {
    const freezes = listFaults(history, instance, 'freeze')
    const overlappingFreezes = freezes.filter((freeze) =>
      overlapsAny(freeze, extendSpans(redisFaults, LIMITER_GRACE_MS)),
    )
    const loggedOutages = listLoggedOutages(history, instance, 'redis', [])
    return extendSpans([...redisFaults, ...overlappingFreezes, ...loggedOutages], LIMITER_GRACE_MS)
  })
}
