import { createZipfDistribution } from '../load/traffic.ts'
import {
  createMixedWorkload,
  createRedirectWorkload,
  createShortenWorkload,
} from '../load/workloads.ts'
import { formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { FLOOR_LAUNCHER, listTextbookLaunchers } from '../targets/baselines.ts'
import { createHttpContenders } from '../targets/http-contenders.ts'
import { createSurehopLauncher, listSurehopLaunchers } from '../targets/surehop.ts'

const BULK_SIZE = 500

export function createWriteScenarios(context: BenchContext): Scenario[] {
  const { linkCount, httpSchedule, redirectSchedule } = context.scale
  const { sqlite } = context.servers
  const surehopLaunchers = listSurehopLaunchers(context)
  const allLaunchers = [FLOOR_LAUNCHER, ...listTextbookLaunchers(context), ...surehopLaunchers]
  const writeLoad = { linkCount, addsLinks: true, createWorkload: createShortenWorkload() }
  const mixedLoad = {
    linkCount,
    addsLinks: true,
    createWorkload: createMixedWorkload(
      createRedirectWorkload(createZipfDistribution),
      createShortenWorkload(),
    ),
  }
  const sqlLaunchers = context.servers.sqlDatabases.map((database) =>
    createSurehopLauncher(context, database),
  )

  const createFixedRateScenario = (
    redirectsPerSecond: number,
    launchers: typeof allLaunchers,
  ): Scenario => ({
    name: `fixed-rate-${redirectsPerSecond}`,
    title: `Latency of redirects that arrive at ${formatCount(redirectsPerSecond)} a second, with ${redirectsPerSecond / 100} creates, timed from their scheduled start`,
    schedule: redirectSchedule,
    judgedBy: 'latency',
    contenders: createHttpContenders([FLOOR_LAUNCHER, ...launchers], {
      ...mixedLoad,
      connections: 100,
      perSecond: redirectsPerSecond * 1.01,
    }),
  })

  return [
    {
      name: 'create',
      title: `Durable creates, rate limiter on: 50 connections, into ${formatCount(linkCount)} links`,
      schedule: httpSchedule,
      runsByDefault: true,
      contenders: createHttpContenders(allLaunchers, writeLoad),
    },
    {
      name: 'create-alone',
      title: 'Durable creates, rate limiter on: one connection',
      schedule: httpSchedule,
      contenders: createHttpContenders([...listTextbookLaunchers(context), ...surehopLaunchers], {
        ...writeLoad,
        connections: 1,
        warmUpConnections: 8,
      }),
    },
    {
      name: 'create-bulk',
      title: `Links created a second, ${BULK_SIZE} to a request, on 4 connections. The times are a request's.`,
      schedule: httpSchedule,
      contenders: createHttpContenders(surehopLaunchers, {
        ...writeLoad,
        createWorkload: createShortenWorkload(BULK_SIZE),
        operationsPerRequest: BULK_SIZE,
        connections: 4,
      }),
    },
    {
      name: 'mix',
      title:
        'A hundred Zipf redirects to each create, on 50 connections. The times are the redirects’.',
      schedule: redirectSchedule,
      contenders: createHttpContenders(allLaunchers, mixedLoad),
    },
    {
      ...createFixedRateScenario(4_000, [
        ...listTextbookLaunchers(context),
        createSurehopLauncher(context, sqlite),
      ]),
      runsByDefault: true,
    },
    createFixedRateScenario(40_000, sqlLaunchers),
  ]
}
