import type { Resolution } from '@surehop/core'
import { getDestination } from '../destinations.ts'
import { createInProcessRound } from '../load/in-process.ts'
import { createResolveOperation, fillCaches } from '../load/lookups.ts'
import { createScatteredCodes, createZipfDistribution } from '../load/traffic.ts'
import { type Contender, formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createLibraryStore, createScopedShortener } from '../setup/library-stores.ts'
import { readClickTotal } from '../stored-data.ts'

/** Small enough to fit in the CPU cache. */
const SMALL_LINK_COUNT = 1_000

/** Measures the cost of the harness and of memory access, with no lease, expiry or stored click. */
function createMapContender(count: number): Contender {
  return {
    name: 'Floor: a Map and a counter',
    kind: 'baseline',
    async start() {
      const codes = createScatteredCodes(count)
      const links = new Map(
        codes.map((code, index) => [code, { url: getDestination(index), clicks: 0 }]),
      )
      async function resolve(code: string): Promise<Resolution> {
        const link = links.get(code)
        if (!link) return { status: 'not-found' }
        link.clicks++
        return { status: 'active', url: link.url }
      }
      const runRound = createInProcessRound(
        1,
        createResolveOperation({ resolve }, codes, createZipfDistribution(count)),
      )
      // Surehop's background work runs in this process, and would go unmeasured in a long round
      // here.
      return { runRound: (seconds) => runRound(seconds / 10) }
    },
  }
}

/** The lookups, click flushes and statistics rollups all run in this process. */
function createSurehopContender(context: BenchContext, count: number): Contender {
  return {
    name: 'Surehop on SQLite',
    async start(defer) {
      const sqlite = createLibraryStore(context, context.servers.sqlite)
      const { store, codes } = await sqlite.open({ linkCount: count, addsLinks: true }, defer)
      const shortener = createScopedShortener(defer, { store })
      await fillCaches(shortener, codes)
      const runRound = createInProcessRound(
        1,
        createResolveOperation(shortener, codes, createZipfDistribution(count)),
      )
      let resolvedCount = 0
      return {
        async runRound(seconds) {
          const sample = await runRound(seconds)
          resolvedCount += sample.operations
          return sample
        },
        async verifyState() {
          await shortener.flush()
          const clicks = await readClickTotal(store, codes)
          return clicks === resolvedCount
            ? []
            : [`${clicks} clicks stored for ${resolvedCount} calls`]
        },
      }
    },
  }
}

export function createResolveScenarios(context: BenchContext): Scenario[] {
  const createScenario = (name: string, linkCount: number): Scenario => ({
    name,
    title: `Library resolve, cached, every click counted: Zipf over ${formatCount(linkCount)} links`,
    schedule: context.scale.redirectSchedule,
    contenders: [createMapContender(linkCount), createSurehopContender(context, linkCount)],
  })
  return [
    { ...createScenario('resolve-few', SMALL_LINK_COUNT), runsByDefault: true },
    createScenario('resolve-many', context.scale.linkCount),
  ]
}
