import type { Link } from '@surehop/core'
import { getDestination } from '../destinations.ts'
import { createInProcessRound } from '../load/in-process.ts'
import { createResolveOperation, HEAD_REQUEST } from '../load/lookups.ts'
import { createUniformDistribution } from '../load/traffic.ts'
import {
  type Contender,
  createConcurrencyVariants,
  formatCount,
  type Scenario,
} from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import {
  createScopedShortener,
  type LibraryStore,
  listLibraryStores,
} from '../setup/library-stores.ts'
import { checkCreatedLinks, readDestinations } from '../stored-data.ts'

export const CONCURRENT_READ_SCENARIO = 'store-read-50'
export const CONCURRENT_CREATE_SCENARIO = 'store-create-50'

function createReadContender(
  candidate: LibraryStore,
  callerCount: number,
  count: number,
): Contender {
  return {
    ...candidate,
    async start(defer) {
      const { store, codes } = await candidate.open({ linkCount: count }, defer)
      const shortener = createScopedShortener(defer, { store, localCache: false })
      return {
        runRound: createInProcessRound(
          callerCount,
          createResolveOperation(shortener, codes, createUniformDistribution(count), HEAD_REQUEST),
        ),
      }
    },
  }
}

function createShortenContender(
  candidate: LibraryStore,
  callerCount: number,
  count: number,
): Contender {
  return {
    ...candidate,
    async start(defer) {
      const { store } = await candidate.open({ linkCount: count, addsLinks: true }, defer)
      const shortener = createScopedShortener(defer, { store })
      const codes: string[] = []
      const runRound = createInProcessRound<Link>(callerCount, {
        call: (index) => shortener.shorten(getDestination(index)),
        isCorrect({ code, url }, index) {
          codes[index] = code
          return url === getDestination(index)
        },
      })
      async function verifyState(): Promise<string[]> {
        return checkCreatedLinks([...codes.keys()], await readDestinations(store, codes))
      }
      return { runRound, verifyState }
    },
  }
}

export function createStoreScenarios(context: BenchContext): Scenario[] {
  const { linkCount, inProcessSchedule } = context.scale
  // The 50-caller results feed the stores table, so they get longer rounds.
  const getSchedule = (callerCount: number): typeof inProcessSchedule =>
    callerCount > 1
      ? { ...inProcessSchedule, warmUpSeconds: 0.3, roundSeconds: 0.12 }
      : inProcessSchedule
  const [memory, sqlite, ...others] = listLibraryStores(context)
  // The default store is the baseline.
  const stores = [sqlite, ...others, memory] as LibraryStore[]
  return [
    ...createConcurrencyVariants((callerCount, callersLabel) => ({
      name: `store-read-${callerCount}`,
      title: `Library lookups with no cache: ${callersLabel}, ${formatCount(linkCount)} links`,
      schedule: getSchedule(callerCount),
      runsByDefault: true,
      contenders: stores.map((store) => createReadContender(store, callerCount, linkCount)),
    })),
    ...createConcurrencyVariants((callerCount, callersLabel) => ({
      name: `store-create-${callerCount}`,
      title: `Library creates: ${callersLabel}, into ${formatCount(linkCount)} links`,
      schedule: getSchedule(callerCount),
      runsByDefault: true,
      contenders: stores.map((store) => createShortenContender(store, callerCount, linkCount)),
    })),
  ]
}
