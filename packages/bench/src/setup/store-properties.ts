import { statfsSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { memoryStore } from '@surehop/adapters/memory'
import type { TempStore } from '@surehop/testing/databases'
import { Redis } from 'ioredis'
import { Client } from 'pg'
import { type Defer, withCleanup } from '../cleanup.ts'
import type { StoreSummary } from '../run.ts'
import { seedLinks } from './fixtures.ts'
import type { Database } from './servers.ts'
import { createScopedDatabase } from './temporary.ts'

/** A store's size and durability, as the database reports them. */
export type StoreProperties = Pick<StoreSummary, 'bytesPerLink' | 'durability' | 'spansHosts'>

interface Inspector {
  getVersion(): Promise<string>
  getDurability(): Promise<string>
  getSizeBytes(database: TempStore): Promise<number>
}

const TMPFS = 0x01021994

const SQLITE_INSPECTOR: Inspector = {
  async getVersion() {
    const db = new (await import('better-sqlite3')).default(':memory:')
    const version = db.prepare('SELECT sqlite_version()').pluck().get()
    db.close()
    return String(version)
  },
  getDurability: async () =>
    statfsSync(tmpdir()).type === TMPFS
      ? 'NO DISK: the temporary directory is in memory'
      : 'fsync on each commit',
  getSizeBytes: async ({ name }) => statSync(name).size,
}

async function openPostgresInspector(url: string, defer: Defer): Promise<Inspector> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 })
  await client.on('error', () => {}).connect()
  defer(() => client.end())
  const queryValue = async (text: string, ...values: string[]): Promise<string> =>
    (await client.query({ text, values, rowMode: 'array' })).rows[0]?.[0]
  const sizeQuery = `SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relnamespace = $1::regnamespace AND relkind = 'r'`
  return {
    getVersion: async () => (await queryValue('SHOW server_version')).replace(/ .*/, ''),
    getDurability: async () =>
      (await queryValue('SHOW fsync')) === 'on'
        ? 'fsync on each commit'
        : 'NOT DURABLE: fsync is off',
    getSizeBytes: async ({ name }) => Number(await queryValue(sizeQuery, name)),
  }
}

async function openRedisInspector(url: string, defer: Defer): Promise<Inspector> {
  const client = new Redis(url, { lazyConnect: true, protocol: 2, retryStrategy: () => null })
  defer(() => client.disconnect())
  await new Promise((resolve, reject) => client.on('error', reject).connect().then(resolve, reject))
  const getSetting = async (name: string): Promise<string> =>
    ((await client.config('GET', name)) as string[])[1] as string

  async function readDurability(): Promise<string> {
    if ((await getSetting('appendonly')) !== 'yes') return 'NOT DURABLE: appendonly is off'
    const policy = await getSetting('appendfsync')
    return policy === 'always' ? 'fsync on each write' : `NOT DURABLE: appendfsync ${policy}`
  }
  async function getSizeBytes({ name }: TempStore): Promise<number> {
    let sum = 0
    for await (const keys of client.scanStream({ match: `${name}*`, count: 5_000 })) {
      const sizes = (keys as string[]).map((key) => client.memory('USAGE', key, 'SAMPLES', 0))
      for (const size of await Promise.all(sizes)) sum += size ?? 0
    }
    return sum
  }
  return {
    getVersion: async () => /redis_version:(\S+)/.exec(await client.info('server'))?.[1] ?? '',
    getDurability: () => readDurability().catch(() => 'unknown: the server rejects CONFIG'),
    getSizeBytes,
  }
}

async function openInspector({ name, server }: Database, defer: Defer): Promise<Inspector> {
  if (name === 'SQLite') return SQLITE_INSPECTOR
  return name === 'Postgres'
    ? openPostgresInspector(server, defer)
    : openRedisInspector(server, defer)
}

/** Throws if the database cannot be reached. */
export function getDatabaseVersion(database: Database): Promise<string> {
  return withCleanup(async (defer) => (await openInspector(database, defer)).getVersion())
}

/** `bytesPerLink` is the growth of an empty store from `linkCount` links, including indexes. */
export function measureStoreProperties(
  database: Database,
  linkCount: number,
): Promise<StoreProperties> {
  return withCleanup(async (defer) => {
    const inspector = await openInspector(database, defer)
    const tempDatabase = createScopedDatabase(defer, database.server)
    async function seedAndMeasure(count: number): Promise<number> {
      const store = await tempDatabase.open()
      await seedLinks(store, count).finally(store.close)
      return inspector.getSizeBytes(tempDatabase)
    }
    const emptyBytes = await seedAndMeasure(0)
    return {
      bytesPerLink: ((await seedAndMeasure(linkCount)) - emptyBytes) / linkCount,
      durability: await inspector.getDurability(),
      spansHosts: database.name !== 'SQLite',
    }
  })
}

export async function measureMemoryProperties(linkCount: number): Promise<StoreProperties> {
  setFlagsFromString('--expose-gc')
  const collectGarbage: () => void = runInNewContext('gc')
  function measureHeapBytes(): number {
    collectGarbage()
    return process.memoryUsage().heapUsed
  }
  const store = memoryStore()
  const emptyBytes = measureHeapBytes()
  await seedLinks(store, linkCount)
  const bytesPerLink = (measureHeapBytes() - emptyBytes) / linkCount
  await store.close()
  return { bytesPerLink, durability: 'none: lost when the process ends', spansHosts: false }
}
