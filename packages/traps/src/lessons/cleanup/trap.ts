import { createTempStore } from '@surehop/testing/databases'
import { openPostgres } from '@surehop/testing/sql'
import type { Trap } from '../../trap.ts'
import { type CleanupDesign, EXPIRED_COUNT, type JobLimit, LIVE_COUNT } from './job.ts'
import { buildFixed, buildNaive, seedPlainTable } from './tables.ts'

const SAMPLE_DIVISOR = 10
const MAX_RUNS = 10
const formatCount = (count: number): string => count.toLocaleString('en-US')

/** Estimates a third of the full DELETE's duration, from the fastest of three smaller samples. */
async function measureTimeoutMs(url: string): Promise<number> {
  const database = createTempStore(url)
  const sql = await openPostgres(url, database.name)
  let fastestMs = Infinity
  for (let sample = 0; sample < 3; sample++) {
    await sql.query('DROP TABLE IF EXISTS visits, links')
    await seedPlainTable(sql.query, (EXPIRED_COUNT + LIVE_COUNT) / SAMPLE_DIVISOR)
    const start = performance.now()
    await sql.query('DELETE FROM links WHERE expires_at < $1', Date.now())
    fastestMs = Math.min(fastestMs, performance.now() - start)
  }
  await sql.close()
  await database.remove()
  return Math.ceil((fastestMs * SAMPLE_DIVISOR) / 3)
}

/** Measured once, so that both designs get the same timeout. */
let timeoutMeasurement: Promise<number> | undefined

export const cleanup: Trap<CleanupDesign> = {
  name: 'cleanup',
  title: 'The nightly cleanup never deletes anything',
  cause:
    'One DELETE is one transaction. Once the backlog is too large to finish before something stops it, every run is rolled back, and the backlog only grows.',
  rule: 'Commit one small range at a time, so that an interruption keeps its progress.',
  requires: ['sql'],
  ungated: true,
  variants: [
    { name: 'one-delete', kind: 'naive', build: buildNaive },
    {
      name: 'small-ranges',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/links/sweep.ts', 'let swept = 0', 'return swept'],
    },
  ],
  async runRace({ startServer, trace }) {
    const design = await startServer()
    await design.seedLinks()
    if (design.postgresUrl) timeoutMeasurement ??= measureTimeoutMs(design.postgresUrl)
    const timeoutMs = design.postgresUrl && (await timeoutMeasurement)
    const limit: JobLimit = timeoutMs
      ? { timeoutMs }
      : { killAfterLinks: EXPIRED_COUNT / 2 + 1_000 }
    const condition = timeoutMs
      ? `With a statement timeout of ${timeoutMs} ms`
      : 'With each run killed after half of the backlog'

    let remaining = await design.countLinks()
    let runCount = 0
    let runsWithoutProgress = 0
    trace.record('user', `counts ${formatCount(remaining.expired)} expired links`, 'operator')
    while (remaining.expired > 0 && runsWithoutProgress < 2 && runCount < MAX_RUNS) {
      runCount++
      trace.record('user', `starts, on night ${runCount}`, 'job')
      trace.record('call', (await design.runJob(limit)) ?? 'finishes', 'job')
      const expiredBefore = remaining.expired
      remaining = await design.countLinks()
      runsWithoutProgress = remaining.expired === expiredBefore ? runsWithoutProgress + 1 : 0
      trace.record(
        runsWithoutProgress > 0 ? 'violation' : 'user',
        `counts ${formatCount(remaining.expired)} expired links`,
        'operator',
      )
    }
    return {
      invariantHeld: remaining.expired === 0 && remaining.live === LIVE_COUNT,
      summary: `${condition}, ${runCount === 1 ? 'one run' : `${runCount} runs`} deleted ${formatCount(EXPIRED_COUNT - remaining.expired)} of ${formatCount(EXPIRED_COUNT)} expired links. ${formatCount(remaining.live)} of ${formatCount(LIVE_COUNT)} live links remain.`,
      participants: ['job', 'operator'],
    }
  },
}
