import { setTimeout as delay } from 'node:timers/promises'
import { runForEachUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { createLink, NEW_URL, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildIncr } from './incr.ts'
import { buildNaive } from './naive.ts'

const SLOW_COMMIT_MS = 1_000
const MAX_LATENCY_MS = SLOW_COMMIT_MS / 2

export const hotCounter: Trap = {
  name: 'hot-counter',
  title: 'Counting clicks makes every visitor wait',
  cause:
    'Each redirect updates the same row, so the row lock serializes the visits. When one commit is slow, the waiting requests take every connection in the pool, and other links stall too.',
  rule: 'Keep database writes out of the redirect. Count in a buffer, and store the counts later.',
  requires: ['sql', 'cache'],
  targetOptions: [],
  variants: [
    { name: 'update-in-redirect', kind: 'naive', build: buildNaive },
    { name: 'incr-in-cache', kind: 'fixed', build: buildIncr, file: 'incr.ts' },
    {
      name: 'tally-in-process',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/analytics/ingest/click-buffer.ts', '  add(', '/** Stored totals'],
    },
  ],
  async runRace(context) {
    const { trace, gates, users } = context
    const server = await context.startServer()
    const hotCode = await createLink(server, OLD_URL)
    const otherCode = await createLink(server, NEW_URL)
    for (const code of [hotCode, otherCode]) await server.visit(code)

    let failedVisitCount = 0
    async function timeVisit(code: string, linkLabel: string): Promise<number> {
      trace.record('user', `opens ${linkLabel}`)
      const start = performance.now()
      const { url } = await server.visit(code)
      const latencyMs = performance.now() - start
      if (!url) failedVisitCount++
      trace.record(
        latencyMs > MAX_LATENCY_MS ? 'violation' : 'user',
        `is redirected after ${latencyMs.toFixed(1)} ms`,
      )
      return latencyMs
    }

    const slowCommit = gates.pauseNext('after count')
    gates.onStep('after count', () => {
      if (trace.user === 'slow writer') trace.record('user', 'waits for its commit')
    })
    const slowWrite = trace.runAs('slow writer', async () => {
      await server.visit(hotCode)
      await server.flush()
      trace.record('user', 'is done')
    })
    const stalled = await Promise.race([slowCommit.reached.then(() => !gates.free), slowWrite])
    const hotVisits = runForEachUser(context, () => timeVisit(hotCode, 'the popular link'))
    const otherVisit = delay(50).then(() =>
      trace.runAs('other visitor', () => timeVisit(otherCode, 'another link')),
    )
    const commitTimer = setTimeout(slowCommit.release, SLOW_COMMIT_MS)
    await Promise.all([hotVisits, otherVisit]).finally(() => {
      clearTimeout(commitTimer)
      slowCommit.release()
    })
    const [latenciesMs, otherLatencyMs] = await Promise.all([hotVisits, otherVisit, slowWrite])
    if (failedVisitCount > 0) throw new Error(`${failedVisitCount} visits were not redirected.`)
    await server.flush()

    const maxLatencyMs = Math.max(...latenciesMs)
    const clickCount = await server.getClickCount(hotCode)
    const expectedClickCount = users.length + 2
    const prefix = stalled ? `With one commit delayed for up to ${SLOW_COMMIT_MS} ms, the` : 'The'
    return {
      invariantHeld:
        Math.max(maxLatencyMs, otherLatencyMs) <= MAX_LATENCY_MS &&
        clickCount === expectedClickCount,
      summary: `${prefix} slowest of ${users.length} redirects took ${maxLatencyMs.toFixed(1)} ms, and a visit to another link ${otherLatencyMs.toFixed(1)} ms. ${clickCount} of ${expectedClickCount} clicks were counted.`,
      participants: [
        'slow writer',
        users[latenciesMs.indexOf(maxLatencyMs)]?.name ?? '',
        'other visitor',
      ],
    }
  },
}
