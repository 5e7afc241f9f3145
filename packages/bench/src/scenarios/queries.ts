import { createShortener } from '@surehop/core'
import { createPagingWorkload, createSearchWorkload, createStatsWorkload } from '../load/queries.ts'
import { createSeededRandom, getUserAgent } from '../load/traffic.ts'
import { formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createFixture, type Fixture } from '../setup/fixtures.ts'
import type { Database } from '../setup/servers.ts'
import type { ServerLauncher } from '../target-server.ts'
import { createHttpContenders } from '../targets/http-contenders.ts'
import { createSurehopLauncher, startSurehopTarget } from '../targets/surehop.ts'

const PAGE_SIZE = 50
const DAY_COUNT = 365
/** The year has this many clicks for each of the scale's `largeLinkCount` links. */
const CLICKS_PER_LINK = 10

async function seedYearOfClicks(
  { database, codes: [code = ''] }: Fixture,
  dailyClicks: number,
): Promise<void> {
  let now = Date.now() - DAY_COUNT * 86_400_000
  const shortener = createShortener({
    store: await database.open(),
    clock: () => now,
    onEvent: () => {},
  })
  const random = createSeededRandom(1)
  const pickLetter = (): string => String.fromCharCode(65 + Math.floor(13 * random()))
  const visitors = Array.from({ length: 5_000 }, (_, n) => ({
    userAgent: getUserAgent(n % 200),
    referrer: `https://site${Math.floor(2_000 ** random())}.example/`,
    country: pickLetter() + pickLetter(),
  }))
  for (let day = 0; day < DAY_COUNT; day++, now += 86_400_000) {
    for (let click = 0; click < dailyClicks; click++) {
      const visitor = visitors[Math.floor(random() * visitors.length)]
      if (!shortener.resolveCached(code, visitor)) await shortener.resolve(code, visitor)
    }
    if (day % 10 === 0) await shortener.flush()
  }
  await shortener.close()
}

function createStatsLauncher(database: Database, dailyClicks: number): ServerLauncher {
  return {
    name: database.name,
    async open(_, defer) {
      const fixture = await createFixture(database, 1, defer)
      await seedYearOfClicks(fixture, dailyClicks)
      return startSurehopTarget(fixture, {}, defer)
    },
  }
}

export function createQueryScenarios(context: BenchContext): Scenario[] {
  const { largeLinkCount: linkCount, httpSchedule: schedule } = context.scale
  const { databases } = context.servers
  const launchers = databases.map((database) => createSurehopLauncher(context, database))
  const dailyClicks = Math.ceil((linkCount * CLICKS_PER_LINK) / DAY_COUNT)
  const statsLaunchers = databases.map((database) => createStatsLauncher(database, dailyClicks))
  const singleConnection = { linkCount, connections: 1 }
  return [
    {
      name: 'list',
      title: `Paging through ${formatCount(linkCount)} links over HTTP, ${PAGE_SIZE} at a time`,
      schedule,
      contenders: createHttpContenders(launchers, {
        ...singleConnection,
        createWorkload: createPagingWorkload(PAGE_SIZE),
      }),
    },
    {
      name: 'search',
      title: `Searching ${formatCount(linkCount)} links over HTTP for a text that one of them has`,
      schedule,
      contenders: createHttpContenders(launchers, {
        ...singleConnection,
        createWorkload: createSearchWorkload,
      }),
    },
    {
      name: 'stats',
      title: `A year’s statistics over HTTP: ${formatCount(dailyClicks * DAY_COUNT)} clicks from 169 countries and 2,000 sites`,
      schedule,
      contenders: createHttpContenders(statsLaunchers, {
        ...singleConnection,
        createWorkload: createStatsWorkload(DAY_COUNT, dailyClicks),
      }),
    },
  ]
}
