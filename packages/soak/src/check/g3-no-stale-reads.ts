import type { Call } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { filterByAction, isSuccessful, mayHaveCommitted } from '../history/outcomes.ts'
import { DELETED, DISABLED, LinkWrites } from './link-writes.ts'
import { listStoreOutages, mapInstances } from './outages.ts'
import { type CheckResult, formatCall } from './result.ts'
import { listFaults, overlapsAny, toInstantSpan } from './spans.ts'

/** A response that reveals the state of a link or API key. */
interface Observation {
  call: Call
  /** The last write that was acknowledged before the call started. */
  lastWrite: Call | undefined
  /**
   * An acknowledged write that the response does not reflect. Allowed only during a store outage.
   */
  missed?: Call
  /** A violation that is not allowed even during a store outage. */
  violation?: string
}

function toLinkObservation(
  call: Call,
  writes: LinkWrites,
  hasClickLimit: boolean,
): Observation | undefined {
  const lastWrite = writes.listAcknowledgedBefore(call).at(-1)
  if (call.status === 404) {
    // A deleted link returns 404 from the API, but 410 to a visitor.
    const deleted =
      call.action !== 'visit' && writes.validateRead([DELETED], call).verdict === 'current'
    const violation =
      lastWrite && !deleted ? `did not find the link, after ${formatCall(lastWrite)}` : undefined
    return { call, lastWrite, violation }
  }
  const isGone = call.status === 410
  // The G5 check validates a 410 from a link with a click limit.
  if (call.action !== 'visit' || (isGone ? hasClickLimit : !isSuccessful(call))) return undefined
  const validation = writes.validateRead(isGone ? [DISABLED, DELETED] : [call.url as string], call)
  if (validation.verdict === 'unfounded')
    return { call, lastWrite, violation: 'returned a state that no write produced' }
  return { call, lastWrite, missed: validation.verdict === 'stale' ? validation.missed : undefined }
}

function listLinkObservations(calls: Call[]): Observation[] {
  const writes = new LinkWrites(calls)
  const hasClickLimit = calls.some(({ maxClicks }) => maxClicks !== undefined)
  return calls.flatMap((call) => toLinkObservation(call, writes, hasClickLimit) ?? [])
}

function listKeyObservations(calls: Call[]): Observation[] {
  const revocations = filterByAction(calls, 'revoke-key').filter(mayHaveCommitted)
  return filterByAction(calls, 'use-key').flatMap((call): Observation | [] => {
    const lastWrite = revocations.find(
      (revocation) => isSuccessful(revocation) && revocation.end < call.start,
    )
    if (isSuccessful(call)) return { call, lastWrite, missed: lastWrite }
    if (call.status !== 401) return []
    const revoked = revocations.some(({ start }) => start <= call.end)
    return {
      call,
      lastWrite,
      violation: revoked ? undefined : 'rejected a key that was not revoked',
    }
  })
}

export function checkNoStaleReads(history: History): CheckResult {
  const observations = [
    ...[...history.links.values()].flatMap(listLinkObservations),
    ...[...history.keys.values()].flatMap(listKeyObservations),
  ]
  const outages = listStoreOutages(history)
  const postgresFaults = listFaults(history, 'postgres')
  const freezes = mapInstances((instance) => listFaults(history, instance, 'freeze'))
  // An instance that resumes while Postgres is up must poll it, however recent an outage was.
  const isSentDuringFreeze = (call: Call): boolean =>
    overlapsAny(toInstantSpan(call.start), freezes[call.instance]) &&
    !overlapsAny(call, postgresFaults)
  const isDuringOutage = ({ call }: Observation): boolean =>
    overlapsAny(call, outages[call.instance]) && !isSentDuringFreeze(call)
  const violations = observations.flatMap((observation) => {
    const { call, missed, violation } = observation
    if (violation) return `${formatCall(call)} ${violation}`
    return missed && !isDuringOutage(observation)
      ? `${formatCall(call)} ignores ${formatCall(missed)}`
      : []
  })

  const outsideOutages = observations.filter((observation) => !isDuringOutage(observation))
  const listObservationsAfter = (...actions: Call['action'][]): Observation[] =>
    outsideOutages.filter(({ lastWrite }) => lastWrite && actions.includes(lastWrite.action))
  const afterChange = listObservationsAfter('edit', 'disable', 'delete', 'revoke-key')
  const redisFaults = listFaults(history, 'redis')
  return {
    title: 'G3: no instance acts on old state',
    violations,
    counters: [
      {
        label: 'responses after a create',
        count: listObservationsAfter('create', 'claim').length,
        minimum: 50,
      },
      {
        label: 'responses after an edit',
        count: listObservationsAfter('edit').length,
        minimum: 50,
      },
      {
        label: 'responses after a disable',
        count: listObservationsAfter('disable').length,
        minimum: 10,
      },
      {
        label: 'responses after a delete',
        count: listObservationsAfter('delete').length,
        minimum: 3,
      },
      {
        label: 'responses after a revocation',
        count: listObservationsAfter('revoke-key').length,
        minimum: 5,
      },
      {
        label: 'responses after a change, with Redis down',
        count: afterChange.filter(({ call }) => overlapsAny(call, redisFaults)).length,
        minimum: 5,
      },
      {
        label: 'responses after a change, from an instance as it resumed',
        count: afterChange.filter(({ call }) => overlapsAny(call, freezes[call.instance])).length,
        minimum: 5,
      },
      {
        label: 'stale responses allowed during a store outage',
        count: observations.filter(
          (observation) => observation.missed && isDuringOutage(observation),
        ).length,
      },
    ],
  }
}
