import type { Call, FaultTarget, StoredLink } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { filterByAction, isSuccessful, mayHaveCommitted } from '../history/outcomes.ts'
import { DELETED, DISABLED, type LinkState, LinkWrites } from './link-writes.ts'
import { type CheckResult, formatCall } from './result.ts'
import { toInstantSpan } from './spans.ts'

function toLinkState(stored: StoredLink | undefined): LinkState {
  if (!stored) return DELETED
  return stored.disabled ? DISABLED : stored.url
}

function findLostLinkWrite(calls: Call[], stored: StoredLink | undefined): string | undefined {
  const writes = new LinkWrites(calls)
  const last = writes.acknowledged.at(-1)
  if (!last) return undefined
  const validation = writes.validateRead([toLinkState(stored)], toInstantSpan(Infinity))
  if (validation.verdict === 'current') return undefined
  const lost = validation.verdict === 'stale' ? validation.missed : last
  return `${formatCall(lost)} is lost: in the final state the link is ${stored ? toLinkState(stored) : 'missing'}`
}

function findLostKeyWrite(calls: Call[], isKeyValid: boolean): string | undefined {
  const revocations = filterByAction(calls, 'revoke-key')
  if (!isKeyValid && revocations.some(mayHaveCommitted)) return undefined
  const lost = (isKeyValid ? revocations : filterByAction(calls, 'issue-key')).find(isSuccessful)
  return (
    lost &&
    `${formatCall(lost)} is lost: in the final state the key ${isKeyValid ? 'is valid' : 'is missing'}`
  )
}

export function checkDurableWrites({ links, keys, calls, faults, final }: History): CheckResult {
  const title = 'G2: an acknowledged write survives'
  if (!final) return { title, counters: [], violations: ['The final state was never read'] }

  const violations = [
    ...[...links].flatMap(
      ([code, subjectCalls]) => findLostLinkWrite(subjectCalls, final.links.get(code)) ?? [],
    ),
    ...[...keys].flatMap(
      ([id, subjectCalls]) => findLostKeyWrite(subjectCalls, final.keys.has(id)) ?? [],
    ),
  ]
  const writes = filterByAction(
    calls,
    'create',
    'claim',
    'edit',
    'disable',
    'delete',
    'issue-key',
    'revoke-key',
  )
  const acknowledged = writes.filter(isSuccessful)
  const kills = faults.filter(({ action }) => action === 'kill')
  function countWritesBeforeKill(
    matchesTarget: (target: FaultTarget, write: Call) => boolean,
  ): number {
    const precedesKill = (write: Call): boolean =>
      kills.some(({ target, start }) => write.end < start && matchesTarget(target, write))
    return acknowledged.filter(precedesKill).length
  }
  return {
    title,
    violations,
    counters: [
      { label: 'acknowledged writes', count: acknowledged.length, minimum: 100 },
      {
        label: 'writes before a kill of Postgres',
        count: countWritesBeforeKill((target) => target === 'postgres'),
        minimum: 10,
      },
      {
        label: 'writes before a kill of their instance',
        count: countWritesBeforeKill((target, write) => target === write.instance),
        minimum: 3,
      },
    ],
  }
}
