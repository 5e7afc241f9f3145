import { type Instance, NO_RESPONSE, type Span } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { filterByAction, isSuccessful } from '../history/outcomes.ts'
import { mapInstances } from './outages.ts'
import type { CheckResult } from './result.ts'
import { extendSpans, listFaults, overlapsAny, toInstantSpan } from './spans.ts'

/**
 * The maximum age of an unflushed click: the 1 s flush interval, plus a margin for a slow flush.
 */
const UNFLUSHED_MS = 2_500
/** The timeout of a read of click totals. A flush waits for such reads to finish. */
const READ_TIMEOUT_MS = 2_000

/**
 * Returns the spans in which a click may be lost to a kill of `instance`. A span starts earlier if
 * a fault blocked flushes just before the kill. A kill of the worker, Redis or Postgres must lose
 * no clicks.
 */
function listLossWindows(history: History, instance: Instance): Span[] {
  const freezeStarts = listFaults(history, 'postgres', 'freeze').map(({ start }) =>
    toInstantSpan(start),
  )
  const flushBlockers = [
    ...listFaults(history, 'redis'),
    ...listFaults(history, instance, 'freeze'),
    ...extendSpans(freezeStarts, READ_TIMEOUT_MS),
  ]
  const latestFirst = flushBlockers.sort((a, b) => b.start - a.start)
  return listFaults(history, instance, 'kill').map((kill) => {
    let start = kill.start - UNFLUSHED_MS
    for (const blocker of latestFirst) {
      if (overlapsAny(blocker, [{ start, end: kill.start }])) {
        start = Math.min(start, blocker.start - UNFLUSHED_MS)
      }
    }
    return { start, end: kill.end }
  })
}

export function checkClickCounts(history: History): CheckResult {
  const lossWindows = mapInstances((instance) => listLossWindows(history, instance))
  const violations: string[] = []
  const exact = { label: 'links whose count had to be exact', count: 0, minimum: 50 }
  const exactClicks = { label: 'clicks on those', count: 0, minimum: 200 }
  const bounded = { label: 'links whose count had to lie within bounds', count: 0 }
  const unflushed = { label: 'clicks just before a kill of their instance', count: 0 }
  const lost = { label: 'of those were lost', count: 0 }

  for (const { code, clicks } of history.final?.links.values() ?? []) {
    const visits = filterByAction(history.links.get(code) ?? [], 'visit')
    const redirects = visits.filter(isSuccessful)
    const minClicks = redirects.filter(
      (visit) => !overlapsAny(visit, lossWindows[visit.instance]),
    ).length
    const maxClicks =
      redirects.length + visits.filter(({ status }) => status === NO_RESPONSE).length
    if (clicks < minClicks || clicks > maxClicks) {
      const expected = minClicks === maxClicks ? minClicks : `${minClicks} to ${maxClicks}`
      violations.push(`${code} has ${clicks} clicks, and should have ${expected}`)
    }
    if (minClicks < maxClicks) {
      bounded.count++
      unflushed.count += redirects.length - minClicks
      lost.count += Math.max(0, redirects.length - clicks)
    } else if (maxClicks > 0) {
      exact.count++
      exactClicks.count += maxClicks
    }
  }
  return {
    title: 'G4: each click counts once',
    violations,
    counters: [exact, exactClicks, bounded, unflushed, lost],
  }
}
