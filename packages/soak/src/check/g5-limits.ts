import type { Call } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { filterByAction, isSuccessful, mayHaveCommitted } from '../history/outcomes.ts'
import { listLimiterOutages } from './outages.ts'
import { type CheckResult, formatCall, formatTime } from './result.ts'
import { overlapsAny } from './spans.ts'

/**
 * The most consecutive calls checked against the rate. Checking every window would be quadratic.
 */
const MAX_WINDOW_CALLS = 400
/** The limiter uses a different clock from the recorder, with 1 ms resolution. */
const CLOCK_TOLERANCE_MS = 10

interface LimitedLink {
  limit: number
  visits: Call[]
}

function listLimitedLinks({ links }: History): LimitedLink[] {
  return [...links.values()].flatMap((calls) => {
    const limit = filterByAction(calls, 'create')[0]?.maxClicks
    return limit === undefined ? [] : { limit, visits: filterByAction(calls, 'visit') }
  })
}

function findClickLimitViolation({ limit, visits }: LimitedLink): string | undefined {
  const admitted = visits.filter(isSuccessful)
  const extra = admitted[limit]
  if (extra)
    return `${admitted.length} visits passed a limit of ${limit}, such as ${formatCall(extra)}`

  // A visit with an indeterminate outcome may still have consumed a click.
  const possibleClicks = visits.filter(mayHaveCommitted)
  const earlyRejection = visits.find(
    ({ status, end }) =>
      status === 410 && possibleClicks.filter(({ start }) => start <= end).length < limit,
  )
  return (
    earlyRejection && `${formatCall(earlyRejection)} got 410 before ${limit} clicks were consumed`
  )
}

/**
 * In any span, a token bucket admits at most its capacity plus the tokens refilled in that span.
 */
function findRateLimitViolations(admitted: Call[], perSecond: number): string[] {
  const violations: string[] = []
  let reportedUntil = -Infinity
  for (const [startIndex, { start }] of admitted.entries()) {
    if (start < reportedUntil) continue
    let end = start
    for (const [precedingCount, call] of admitted
      .slice(startIndex, startIndex + MAX_WINDOW_CALLS)
      .entries()) {
      end = Math.max(end, call.end)
      const allowed = Math.floor(perSecond * (1 + (end - start + CLOCK_TOLERANCE_MS) / 1_000))
      if (precedingCount < allowed) continue
      const interval = `from ${formatTime(start)} to ${formatTime(end)}`
      violations.push(
        `${precedingCount + 1} calls passed ${interval}, where the rate limit allows ${allowed}`,
      )
      reportedUntil = end
      break
    }
  }
  return violations
}

export function checkLimits(history: History): CheckResult {
  const links = listLimitedLinks(history)
  const exhaustedLinks = links.filter(({ visits }) => visits.some(({ status }) => status === 410))
  const outages = listLimiterOutages(history)
  const rateLimitCalls = filterByAction(history.calls, 'press-limit').filter(
    (call) => !overlapsAny(call, outages[call.instance]),
  )
  const admitted = rateLimitCalls.filter(isSuccessful)
  return {
    title: 'G5: limits hold across instances',
    violations: [
      ...links.flatMap((link) => findClickLimitViolation(link) ?? []),
      ...findRateLimitViolations(admitted, history.run.callsPerSecond),
    ],
    counters: [
      { label: 'links visited past their click limit', count: exhaustedLinks.length, minimum: 5 },
      { label: 'calls within the rate limit, with Redis up', count: admitted.length, minimum: 50 },
      {
        label: 'calls rejected by the rate limit',
        count: rateLimitCalls.filter(({ status }) => status === 429).length,
        minimum: 10,
      },
    ],
  }
}
