import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Defer } from '../cleanup.ts'
import type { EnvironmentVariables } from '../load/processes.ts'
import {
  createSingleLinkDistribution,
  createUniformDistribution,
  createZipfDistribution,
} from '../load/traffic.ts'
import { createRedirectWorkload } from '../load/workloads.ts'
import { type Contender, formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import type { Database } from '../setup/servers.ts'
import { createScopedDatabase, createScopedDirectory } from '../setup/temporary.ts'
import type { ServerLauncher } from '../target-server.ts'
import { FLOOR_LAUNCHER, listTextbookLaunchers } from '../targets/baselines.ts'
import { createHttpContenders, type HttpLoad } from '../targets/http-contenders.ts'
import {
  createSurehopLauncher,
  listSurehopLaunchers,
  MEMORY_LAUNCHER,
  type SettingsFactory,
} from '../targets/surehop.ts'

const SUSTAINED_SCHEDULE = { warmUpSeconds: 3.1, roundSeconds: 20.1, roundCount: 3 }

function writeLargeBlocklist(defer: Defer): EnvironmentVariables {
  const file = join(createScopedDirectory(defer), 'blocklist.txt')
  writeFileSync(file, Array.from({ length: 1e6 }, (_, n) => `blocked-${n}.example`).join('\n'))
  return { SUREHOP_BLOCKLIST: file }
}

/**
 * Caps the rounds of `baselines` at 2 s. Surehop's background work would run unmeasured in longer
 * ones.
 */
function createShortRoundContenders(baselines: ServerLauncher[], load: HttpLoad): Contender[] {
  return createHttpContenders(baselines, load).map((contender) => ({
    ...contender,
    async start(defer) {
      const { runRound, verifyState } = await contender.start(defer)
      return { verifyState, runRound: (seconds) => runRound(Math.min(seconds, 2)) }
    },
  }))
}

function createCacheVariants(context: BenchContext, load: HttpLoad): Scenario[] {
  const { databases, cacheRedisUrl } = context.servers
  function createVariant(name: string, title: string, createSettings: SettingsFactory): Scenario {
    const launchers = databases.map((database) =>
      createSurehopLauncher(context, database, createSettings),
    )
    return {
      name,
      title,
      schedule: context.scale.redirectSchedule,
      contenders: createHttpContenders([FLOOR_LAUNCHER, ...launchers], load),
    }
  }
  const uncached = createVariant(
    'redirect-uncached',
    'Zipf redirects with SUREHOP_CACHE=none, so that each reads the store',
    () => ({ SUREHOP_CACHE: 'none' }),
  )
  if (!cacheRedisUrl) return [uncached]
  const shared = createVariant(
    'redirect-redis-cache',
    'Zipf redirects with a local cache of only 1 MB, and a Redis cache behind it',
    (defer) => {
      const cache = createScopedDatabase(defer, cacheRedisUrl)
      return { SUREHOP_CACHE: cache.url, SUREHOP_CACHE_MEGABYTES: '1' }
    },
  )
  return [uncached, shared]
}

export function createRedirectScenarios(context: BenchContext): Scenario[] {
  const { linkCount, maxLinkCount, redirectSchedule: schedule } = context.scale
  const { sqlite, sqlDatabases } = context.servers
  const zipfLoad = { linkCount, createWorkload: createRedirectWorkload(createZipfDistribution) }
  const allLaunchers = [
    FLOOR_LAUNCHER,
    ...listTextbookLaunchers(context),
    ...listSurehopLaunchers(context),
    MEMORY_LAUNCHER,
  ]
  const defaultLaunchers = [
    FLOOR_LAUNCHER,
    ...listTextbookLaunchers(context),
    createSurehopLauncher(context, sqlite),
  ]
  const largeLoad = {
    linkCount: maxLinkCount,
    createWorkload: createRedirectWorkload(createUniformDistribution, 0),
  }

  const createSustainedScenario = (database: Database): Scenario => ({
    name: `sustained-${database.name.toLowerCase()}`,
    title:
      'Zipf redirects for a minute, with a million blocked domains and the cost of statistics rollups included',
    schedule: SUSTAINED_SCHEDULE,
    contenders: [
      ...createShortRoundContenders([FLOOR_LAUNCHER, ...listTextbookLaunchers(context)], zipfLoad),
      ...createHttpContenders(
        [createSurehopLauncher(context, database, writeLargeBlocklist)],
        zipfLoad,
      ),
    ],
  })

  return [
    {
      name: 'redirect',
      title: `Redirects, every click counted: Zipf over ${formatCount(linkCount)} links, 50 connections`,
      schedule,
      runsByDefault: true,
      contenders: createHttpContenders(allLaunchers, zipfLoad),
    },
    {
      name: 'redirect-hot',
      title: 'Redirects, all to one link',
      schedule,
      contenders: createHttpContenders(defaultLaunchers, {
        linkCount: 1,
        createWorkload: createRedirectWorkload(createSingleLinkDistribution),
      }),
    },
    {
      name: 'redirect-uniform',
      title: `Redirects spread evenly over ${formatCount(linkCount)} links`,
      schedule,
      contenders: createHttpContenders(defaultLaunchers, {
        linkCount,
        createWorkload: createRedirectWorkload(createUniformDistribution),
      }),
    },
    ...createCacheVariants(context, zipfLoad),
    ...sqlDatabases.map(createSustainedScenario),
    {
      name: 'redirect-large',
      title: `Redirects spread evenly over ${formatCount(maxLinkCount)} links, so that almost every lookup misses the cache`,
      schedule: { ...SUSTAINED_SCHEDULE, roundSeconds: 10.1 },
      contenders: [
        ...createShortRoundContenders([FLOOR_LAUNCHER], largeLoad),
        ...createHttpContenders([createSurehopLauncher(context, sqlite)], largeLoad),
      ],
    },
  ]
}
