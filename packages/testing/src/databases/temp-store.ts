import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { FullStore } from '@surehop/adapters/common/full-store.ts'
import { postgresStore } from '@surehop/adapters/postgres'
import { redisStore } from '@surehop/adapters/redis'
import { connectOptional } from '@surehop/adapters/redis/connect.ts'
import { sqliteStore } from '@surehop/adapters/sqlite'
import type { Redis } from 'ioredis'
import { createTempDirectory } from '../processes/temp-directory.ts'

/** An empty store that shares nothing with any other: a file, a schema or a key prefix. */
export interface TempStore {
  /** As `SUREHOP_STORE` takes it. */
  url: string
  /** The path, schema or prefix. */
  name: string
  /** Each call opens a separate store object on the same data, as another instance would. */
  open(): Promise<FullStore>
  remove(): Promise<void>
}

function setUrlParameters(url: string, parameters: Record<string, string>): string {
  const parsed = new URL(url)
  for (const [name, value] of Object.entries(parameters)) parsed.searchParams.set(name, value)
  return parsed.href
}

/** Opens the `url` of a `TempStore`. It also works from another process. */
export function openByUrl(url: string): Promise<FullStore> {
  if (url.startsWith('sqlite:')) return sqliteStore(url.slice('sqlite:'.length))
  return url.startsWith('redis') ? redisStore(url) : postgresStore(url)
}

const createRandomName = (): string => `surehop_test_${randomBytes(8).toString('hex')}`

function createTempSqliteStore(): TempStore {
  const directory = createTempDirectory()
  const name = join(directory.path, 'links.db')
  return {
    url: `sqlite:${name}`,
    name,
    open: () => sqliteStore(name),
    remove: async () => directory.remove(),
  }
}

function createTempPostgresStore(server: string): TempStore {
  const name = createRandomName()
  const url = setUrlParameters(server, { schema: name })
  async function remove(): Promise<void> {
    const client = new (await import('pg')).default.Client(server)
    await client.connect()
    await client.query(`DROP SCHEMA IF EXISTS ${name} CASCADE`).finally(() => client.end())
  }
  return { url, name, open: () => postgresStore(url), remove }
}

function createTempRedisStore(server: string): TempStore {
  const name = `${createRandomName()}:`
  // A server that the user named need not be durable.
  const url = setUrlParameters(server, { prefix: name, durability: 'unchecked' })
  async function remove(): Promise<void> {
    const redis = await connectOptional(server, {})
    async function deleteKeys(master: Redis): Promise<void> {
      for await (const keys of master.scanStream({ match: `${name}*`, count: 5_000 })) {
        await redis.unlink(keys, (key) => key)
      }
    }
    await redis.queryMasters(deleteKeys).finally(redis.close)
  }
  return { url, name, open: () => redisStore(url), remove }
}

/** `server` is a Postgres, Redis or Redis Cluster URL, or `sqlite`. */
export function createTempStore(server: string): TempStore {
  if (server === 'sqlite') return createTempSqliteStore()
  return server.startsWith('redis') ? createTempRedisStore(server) : createTempPostgresStore(server)
}
