import { createSingleLinkDistribution } from '../load/traffic.ts'
import { createRedirectWorkload, createUnknownCodeWorkload } from '../load/workloads.ts'
import { type Contender, formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import type { ServerLauncher, TargetServer } from '../target-server.ts'
import { FLOOR_LAUNCHER, listTextbookLaunchers } from '../targets/baselines.ts'
import {
  attachLoad,
  createHttpContenders,
  createResponseLog,
  type HttpLoad,
} from '../targets/http-contenders.ts'
import { createSurehopLauncher } from '../targets/surehop.ts'

const HOT_LINK_COUNT = 2_000

async function readStoreLookupCount({ url, key }: TargetServer): Promise<number> {
  const response = await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${key}` } })
  return Number(/^surehop_lookups_total\{tier="store"\} (\S+)/m.exec(await response.text())?.[1])
}

/** Checks that links cached before the requests for unknown codes are still cached afterwards. */
function createEvictionContender(launcher: ServerLauncher, unknownCodeLoad: HttpLoad): Contender {
  return {
    ...launcher,
    async start(defer) {
      const server = await launcher.open(unknownCodeLoad, defer)
      const responseLog = createResponseLog()
      const hotLinkLoad = {
        ...unknownCodeLoad,
        createWorkload: createRedirectWorkload(createSingleLinkDistribution, HOT_LINK_COUNT),
      }
      const visitHotLinks = async (): Promise<number> =>
        (await attachLoad(server, hotLinkLoad, responseLog).runRound(0)).wrong
      const wrongBefore = await visitHotLinks()
      const { runRound, verifyState } = attachLoad(server, unknownCodeLoad, responseLog)
      return {
        runRound,
        async verifyState() {
          const lookupsBefore = await readStoreLookupCount(server)
          const wrongCount = wrongBefore + (await visitHotLinks())
          const evictedCount = (await readStoreLookupCount(server)) - lookupsBefore
          const problems = await verifyState()
          if (wrongCount > 0) problems.push(`${wrongCount} wrong results for hot links`)
          if (evictedCount !== 0) {
            problems.push(`${evictedCount} hot links were evicted from the cache`)
          }
          return problems
        },
      }
    },
  }
}

export function createUnknownCodeScenario(context: BenchContext): Scenario {
  const { linkCount, httpSchedule } = context.scale
  const unknownCodeLoad = { linkCount, createWorkload: createUnknownCodeWorkload }
  return {
    name: 'unknown-codes',
    title: `404s, each for another code, beside ${formatCount(linkCount)} links. Hot links must stay cached.`,
    schedule: httpSchedule,
    contenders: [
      ...createHttpContenders([FLOOR_LAUNCHER, ...listTextbookLaunchers(context)], unknownCodeLoad),
      ...context.servers.databases.map((database) =>
        createEvictionContender(createSurehopLauncher(context, database), unknownCodeLoad),
      ),
    ],
  }
}
