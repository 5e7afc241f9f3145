import { memoryCache, memoryStore } from '@surehop/adapters/memory'
import { redisCache } from '@surehop/adapters/redis'
import {
  type Cache,
  createShortener,
  type Shortener,
  type ShortenerOptions,
  type Store,
} from '@surehop/core'
import { createTempStore, type TempStore } from '@surehop/testing/databases'
import { openSql, type SqlClient } from '@surehop/testing/sql'
import type { Gate } from '../gate.ts'
import type { RaceContext } from '../race/context.ts'
import type { Trace } from '../race/trace.ts'
import {
  instrumentCache,
  instrumentKeyValueClient,
  instrumentSql,
  instrumentStore,
} from './instrumentation.ts'
import { createMemoryClient, createRedisClient, type KeyValueClient } from './key-value-client.ts'

/** The servers that one trap runs on. `sql` is a Postgres URL or `sqlite`. */
export interface Backend {
  name: string
  sql: string | undefined
  redis: string | undefined
}

/** Empty databases for one run of one design. */
export interface TrapEnvironment {
  sql: SqlClient
  cache: KeyValueClient
  gate: Gate
  getTime(): number
  /** The SQLite file or Postgres schema that `sql` and `getStore` use. */
  database: TempStore
  /** Surehop's store and shared cache, in the same databases. */
  getStore(): Promise<Store>
  getSharedCache(): Promise<Cache>
  /** Creates another Surehop instance on the same store. */
  createShortener(options?: Partial<ShortenerOptions>): Promise<Shortener>
  /** Runs `close` when the race is over. */
  defer(close: () => unknown): void
}

function memoize<T>(create: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined
  return () => {
    result ??= create()
    return result
  }
}

/** Without `context`, calls are neither traced nor paused at gates. */
export async function openEnvironment(
  backend: Backend,
  context?: Omit<RaceContext, 'startServer'>,
): Promise<TrapEnvironment & { close(): Promise<void> }> {
  const cleanups: (() => unknown)[] = []
  const defer = (close: () => unknown): void => void cleanups.push(close)
  function deferClose<T extends { close?(): unknown }>(resource: T): T {
    defer(() => resource.close?.())
    return resource
  }

  const gate: Gate = context?.gates.gate ?? (async () => {})
  function instrumentPort<Port>(
    port: Port,
    instrument: (port: Port, trace: Trace, gate: Gate) => Port,
  ): Port {
    return context ? instrument(port, context.trace, gate) : port
  }

  const sqlServer = backend.sql ?? 'sqlite'
  const database = createTempStore(sqlServer)
  const redis = backend.redis === undefined ? undefined : createTempStore(backend.redis)
  defer(() => Promise.all([database.remove(), redis?.remove()]))
  const sql = deferClose(await openSql(sqlServer, database.name))
  const client = redis && createRedisClient(backend.redis as string, redis.name)
  defer(() => client?.disconnect())

  const getStore = memoize(async () => {
    const storeDatabase = backend.sql ? database : redis
    const store = storeDatabase ? await storeDatabase.open() : memoryStore()
    return instrumentPort<Store>(deferClose(store), instrumentStore)
  })
  return {
    sql: instrumentPort(sql, instrumentSql),
    cache: instrumentPort<KeyValueClient>(client ?? createMemoryClient(), instrumentKeyValueClient),
    gate,
    getTime: () => context?.clock.now ?? Date.now(),
    database,
    getStore,
    getSharedCache: memoize(async () => {
      const cache = redis ? await redisCache(redis.url) : memoryCache()
      return instrumentPort<Cache>(deferClose(cache), instrumentCache)
    }),
    createShortener: async (options) =>
      deferClose(createShortener({ store: await getStore(), onEvent: () => {}, ...options })),
    defer,
    async close() {
      for (const close of cleanups.reverse()) await close()
    },
  }
}
