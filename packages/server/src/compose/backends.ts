import type { CountryDatabase } from '@surehop/adapters/geo'
import type { ClickStream } from '@surehop/adapters/redis'
import {
  type Cache,
  type ClickSink,
  type JobQueue,
  type LimitStore,
  type Ranges,
  type Store,
  SurehopError,
} from '@surehop/core'
import { type BlocklistFile, openBlocklist } from '../blocklist/blocklist-file.ts'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'
import { openCountryDatabase } from './countries.ts'

export interface Backends {
  store: Store
  cache: Cache | undefined
  /** Defined only if limiter state is stored separately from `store`. */
  limits: LimitStore | undefined
  ranges: Ranges | undefined
  queue: JobQueue | undefined
  clicks: ClickSink | undefined
  clickStream: ClickStream | undefined
  countries: CountryDatabase | undefined
  blocklist: BlocklistFile | undefined
}

const importRedisAdapters = (): Promise<typeof import('@surehop/adapters/redis')> =>
  import('@surehop/adapters/redis')

export function getSqlitePath({ store }: Settings): string | undefined {
  return typeof store === 'string' ? /^sqlite:(?:\/\/)?(.+)/.exec(store)?.[1] : undefined
}

export async function openStore(
  settings: Settings,
  log: Log,
  options: { migrate?: boolean } = {},
): Promise<Store> {
  const { store, replicas } = settings
  if (typeof store !== 'string') return store
  if (store.startsWith('redis')) return (await importRedisAdapters()).redisStore(store)
  if (store.startsWith('postgres')) {
    const { postgresStore } = await import('@surehop/adapters/postgres')
    return postgresStore(store, { ...options, replicas })
  }
  const path = getSqlitePath(settings)
  if (path) return (await import('@surehop/adapters/sqlite')).sqliteStore(path)
  log.warn('The memory store keeps nothing: every link and key is lost when this process ends.')
  return createEmptyStore()
}

export async function createEmptyStore(): Promise<Store> {
  return (await import('@surehop/adapters/memory')).memoryStore()
}

async function openCache({ cache }: Settings): Promise<Cache | undefined> {
  if (typeof cache !== 'string') return cache
  return cache.startsWith('redis') ? (await importRedisAdapters()).redisCache(cache) : undefined
}

async function openClickStream(url: string, store: Store, log: Log): Promise<ClickStream> {
  if (!store.clicks) {
    throw new SurehopError(
      'invalid-option',
      'SUREHOP_CLICKS: this store keeps no clicks for the stream to drain into',
    )
  }
  const stream = await (await importRedisAdapters()).redisClickStream(url, store.clicks)
  if ((await stream.isDurable()) === false) {
    log.warn(
      'The Redis of SUREHOP_CLICKS has "appendonly no", so a crash of it loses the clicks that wait there.',
    )
  }
  return stream
}

/**
 * The asynchronous part of composition. It is separate from `composeService`, which needs the port
 * that is bound afterwards.
 */
export async function openBackends(
  settings: Settings,
  log: Log,
  processKind: 'server' | 'command',
): Promise<Backends> {
  const { limiter, codeRanges, countryDatabase, queue: queueUrl } = settings
  const [store, cache, limits, ranges, queue, countries, blocklist] = await Promise.all([
    openStore(settings, log),
    openCache(settings),
    typeof limiter === 'string'
      ? importRedisAdapters().then(({ redisLimits }) => redisLimits(limiter))
      : undefined,
    codeRanges
      ? importRedisAdapters().then(({ redisRanges }) => redisRanges(codeRanges))
      : undefined,
    queueUrl ? importRedisAdapters().then(({ redisJobs }) => redisJobs(queueUrl)) : undefined,
    processKind === 'server' && countryDatabase !== 'off'
      ? openCountryDatabase(countryDatabase)
      : undefined,
    settings.blocklist ? openBlocklist(settings.blocklist, log) : undefined,
  ])
  const clickStream =
    typeof settings.clicks === 'string'
      ? await openClickStream(settings.clicks, store, log)
      : undefined
  // Commands and workers serve no redirects. They read and roll up the clicks in the database.
  const clicks =
    typeof settings.clicks === 'object'
      ? settings.clicks
      : processKind === 'server'
        ? clickStream
        : clickStream && { ...(store.clicks as ClickSink), drainPending: clickStream.drainPending }
  return { store, cache, limits, ranges, queue, clicks, clickStream, countries, blocklist }
}
