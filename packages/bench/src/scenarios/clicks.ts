import { setTimeout as delay } from 'node:timers/promises'
import { redisClickStream } from '@surehop/adapters/redis'
import { createMemoryClicks } from '@surehop/core/storage/memory-clicks.ts'
import { startSurehopWorker } from '../load/processes.ts'
import { createZipfDistribution } from '../load/traffic.ts'
import { createRedirectWorkload } from '../load/workloads.ts'
import { formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createFixture } from '../setup/fixtures.ts'
import type { Database } from '../setup/servers.ts'
import { createScopedDatabase } from '../setup/temporary.ts'
import type { ServerLauncher } from '../target-server.ts'
import { createCountingLauncher } from '../targets/baselines.ts'
import { createHttpContenders } from '../targets/http-contenders.ts'
import { createSurehopLauncher, startSurehopTarget } from '../targets/surehop.ts'

const MAX_DRAIN_POLLS = 600

async function waitForEmptyStream(url: string): Promise<void> {
  const stream = await redisClickStream(url, createMemoryClicks())
  for (let pollCount = 0; pollCount < MAX_DRAIN_POLLS; pollCount++) {
    const { batches } = await stream.backlog()
    if (batches === 0) break
    await delay(100)
  }
  await stream.close()
}

function createStreamLauncher(database: Database, redis: string): ServerLauncher {
  return {
    name: 'Batches through a Redis stream',
    async open({ linkCount }, defer) {
      const fixture = await createFixture(database, linkCount, defer)
      const stream = createScopedDatabase(defer, redis)
      const settings = { SUREHOP_STORE: fixture.database.url, SUREHOP_CLICKS: stream.url }
      const server = await startSurehopTarget(fixture, settings, defer)
      const worker = await startSurehopWorker(settings, defer)
      return {
        ...server,
        processes: [...server.processes, worker],
        async openStoredState(signal) {
          const storedState = await server.openStoredState(signal)
          await waitForEmptyStream(stream.url)
          await worker.stop()
          return storedState
        },
      }
    },
  }
}

export function createClickScenario(context: BenchContext): Scenario {
  const { linkCount, redirectSchedule } = context.scale
  const { sqlite, postgres, cacheRedisUrl } = context.servers
  const database = postgres ?? sqlite
  const launchers = [
    createCountingLauncher(database),
    { ...createSurehopLauncher(context, database), name: `Batches straight to ${database.name}` },
    ...(cacheRedisUrl ? [createStreamLauncher(database, cacheRedisUrl)] : []),
  ]
  return {
    name: 'clicks',
    title: `Ways to count clicks: Zipf redirects over ${formatCount(linkCount)} links. The stream’s row includes its worker.`,
    schedule: redirectSchedule,
    contenders: createHttpContenders(launchers, {
      linkCount,
      createWorkload: createRedirectWorkload(createZipfDistribution),
    }),
    runsByDefault: true,
  }
}
