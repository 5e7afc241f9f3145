import { memoryCache } from '@surehop/adapters/memory'
import { postgresCache } from '@surehop/adapters/postgres'
import { redisCache } from '@surehop/adapters/redis'
import { sqliteCache } from '@surehop/adapters/sqlite'
import type { Cache, ShortenerOptions } from '@surehop/core'
import type { TempStore } from '@surehop/testing/databases'
import type { Defer } from '../cleanup.ts'
import { createInProcessRound } from '../load/in-process.ts'
import { createResolveOperation, fillCaches, HEAD_REQUEST } from '../load/lookups.ts'
import { createUniformDistribution } from '../load/traffic.ts'
import {
  type Contender,
  type ContenderInfo,
  createConcurrencyVariants,
  formatCount,
  type Scenario,
} from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createLibraryStore, createScopedShortener } from '../setup/library-stores.ts'
import { createScopedDatabase } from '../setup/temporary.ts'

interface CacheCandidate extends ContenderInfo {
  /** Absent for the in-process cache. */
  open?(defer: Defer): Promise<Cache | undefined>
}

const CACHED_LINK_COUNT = 5_000

function createSharedCacheCandidate(
  name: string,
  server: string,
  open: (database: TempStore) => Promise<Cache>,
): CacheCandidate {
  return {
    name: `Shared, in ${name}`,
    open: (defer) => open(createScopedDatabase(defer, server)),
  }
}

function listCacheCandidates({
  servers: { postgres, cacheRedisUrl },
  customAdapters,
}: BenchContext): CacheCandidate[] {
  const candidates: CacheCandidate[] = [
    { name: 'Local' },
    { name: 'Shared, in memory', open: async () => memoryCache() },
    createSharedCacheCandidate('SQLite', 'sqlite', ({ name }) => sqliteCache(name)),
  ]
  if (postgres) {
    candidates.push(
      createSharedCacheCandidate('Postgres', postgres.server, ({ url }) => postgresCache(url)),
    )
  }
  if (cacheRedisUrl) {
    candidates.push(
      createSharedCacheCandidate('Redis', cacheRedisUrl, ({ url }) => redisCache(url)),
    )
  }
  if (customAdapters?.has('cache')) {
    candidates.push({
      name: 'Your cache',
      isCustom: true,
      open: async (defer) => (await customAdapters.load(defer)).cache,
    })
  }
  return candidates
}

function createCacheContender(
  context: BenchContext,
  candidate: CacheCandidate,
  callerCount: number,
): Contender {
  return {
    ...candidate,
    async start(defer) {
      const sqlite = createLibraryStore(context, context.servers.sqlite)
      const { store, codes } = await sqlite.open({ linkCount: CACHED_LINK_COUNT }, defer)
      const cache = await candidate.open?.(defer)
      const options: ShortenerOptions = cache ? { store, cache, localCache: false } : { store }
      const shortener = createScopedShortener(defer, options)
      await fillCaches(shortener, codes)
      const initialLookups = shortener.readings().lookups
      async function verifyState(): Promise<string[]> {
        const { local, shared, store: storeLookups } = shortener.readings().lookups
        const missRatio = (storeLookups - initialLookups.store) / (local + shared)
        return missRatio > 0.05
          ? [`${storeLookups - initialLookups.store} lookups missed the cache`]
          : []
      }
      const lookups = createResolveOperation(
        shortener,
        codes,
        createUniformDistribution(codes.length),
        HEAD_REQUEST,
      )
      return { runRound: createInProcessRound(callerCount, lookups), verifyState }
    },
  }
}

export function createCacheScenarios(context: BenchContext): Scenario[] {
  return createConcurrencyVariants((callerCount, callersLabel) => ({
    name: `cache-${callerCount}`,
    title: `Library lookups that hit one cache: ${callersLabel}, ${formatCount(CACHED_LINK_COUNT)} links`,
    schedule: context.scale.inProcessSchedule,
    runsByDefault: callerCount > 1,
    contenders: listCacheCandidates(context).map((candidate) =>
      createCacheContender(context, candidate, callerCount),
    ),
  }))
}
