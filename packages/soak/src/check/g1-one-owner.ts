import type { Call } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { filterByAction, isSuccessful, mayHaveCommitted } from '../history/outcomes.ts'
import { type CheckResult, formatCall } from './result.ts'
import { overlapsAny } from './spans.ts'

/** A claim is a winner if it was acknowledged, or if its URL was ever served or stored. */
function findViolation(calls: Call[], storedUrl: string | undefined): string | undefined {
  const claims = filterByAction(calls, 'create', 'claim')
  const observedUrls = new Set([storedUrl, ...filterByAction(calls, 'visit').map(({ url }) => url)])
  const winners = claims.filter((claim) => isSuccessful(claim) || observedUrls.has(claim.url))
  if (winners.length > 1)
    return `One code was assigned to ${winners.map(formatCall).join(' and to ')}`

  const rejectedWinner = winners.find((winner) => !mayHaveCommitted(winner))
  if (rejectedWinner) return `${formatCall(rejectedWinner)} was rejected, but owns the code`

  const conflict = claims.find(({ status }) => status === 409)
  if (conflict && !claims.some(mayHaveCommitted))
    return `${formatCall(conflict)} got 409, but no claim can have committed`

  const writeAfterDeletion = listCallsAfterDeletion(calls).find(
    (call) => call.action !== 'visit' && isSuccessful(call),
  )
  return (
    writeAfterDeletion && `${formatCall(writeAfterDeletion)} succeeded after the link was deleted`
  )
}

function listCallsAfterDeletion(calls: Call[]): Call[] {
  const deletion = filterByAction(calls, 'delete').find(isSuccessful)
  return deletion ? calls.filter(({ start }) => start > deletion.end) : []
}

function wasRaced(calls: Call[]): boolean {
  const claims = filterByAction(calls, 'claim')
  const losers = claims.filter(({ status }) => status === 409)
  return claims.some((claim) => isSuccessful(claim) && overlapsAny(claim, losers))
}

export function checkOneOwner({ links, calls, final }: History): CheckResult {
  const violations = [...links].flatMap(
    ([code, linkCalls]) => findViolation(linkCalls, final?.links.get(code)?.url) ?? [],
  )
  const callsPerLink = [...links.values()]
  const reclaims = filterByAction(callsPerLink.flatMap(listCallsAfterDeletion), 'claim')
  return {
    title: 'G1: a code has one owner',
    violations,
    counters: [
      { label: 'races for an alias', count: callsPerLink.filter(wasRaced).length, minimum: 10 },
      {
        label: 'generated codes',
        count: filterByAction(calls, 'create').filter(isSuccessful).length,
        minimum: 50,
      },
      {
        label: 'rejected claims of a deleted code',
        count: reclaims.filter(({ status }) => status === 409).length,
        minimum: 3,
      },
    ],
  }
}
