import { openSql, type SqlClient } from '@surehop/testing/sql'
import { Redis } from 'ioredis'
import { splitIntoChunks } from '../chunks.ts'
import type { Defer } from '../cleanup.ts'
import { FLOOR_DESTINATION, getDestination } from '../destinations.ts'
import { startBaseline } from '../load/processes.ts'
import { createScatteredCodes } from '../load/traffic.ts'
import type { BenchContext } from '../setup/context.ts'
import type { Database } from '../setup/servers.ts'
import { createScopedDatabase } from '../setup/temporary.ts'
import type { ServerLauncher, StoredState } from '../target-server.ts'

/** The floor ignores the code, so more would only use the load generator's memory. */
const MAX_FLOOR_CODES = 100_000

export const FLOOR_LAUNCHER: ServerLauncher = {
  name: 'Floor: node:http, one constant 302',
  kind: 'baseline',
  async open({ linkCount }, defer) {
    const server = await startBaseline('floor', {}, defer)
    return {
      url: server.url,
      codes: createScatteredCodes(Math.min(linkCount, MAX_FLOOR_CODES)),
      processes: [server],
      constantResponse: { status: 302, url: FLOOR_DESTINATION },
    }
  },
}

interface LinksTable {
  sql: SqlClient
  /** The Postgres schema or SQLite file. */
  name: string
  codes: string[]
  readDestinations: StoredState['readDestinations']
}

async function createLinksTable(
  { server }: Database,
  count: number,
  defer: Defer,
): Promise<LinksTable> {
  const { name } = createScopedDatabase(defer, server)
  const sql = await openSql(server, name)
  defer(() => sql.close())
  await sql.query(`CREATE TABLE links (
    code TEXT PRIMARY KEY, url TEXT NOT NULL, clicks BIGINT NOT NULL DEFAULT 0,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP)`)
  const codes = createScatteredCodes(count)
  const rows = codes.map((code, linkIndex) => `('${code}', '${getDestination(linkIndex)}')`)
  for (const chunk of splitIntoChunks(rows)) {
    await sql.query(`INSERT INTO links (code, url) VALUES ${chunk}`)
  }

  async function readDestinations(
    requestedCodes: readonly string[],
  ): Promise<(string | undefined)[]> {
    const stored = await sql.query('SELECT code, url FROM links')
    const urls = new Map(stored.map(({ code, url }) => [code, url]))
    return requestedCodes.map((code) => urls.get(code))
  }
  return { sql, name, codes, readDestinations }
}

/** Writes every link to the textbook cache, which is much faster than visiting each. */
async function fillCache(url: string, keyPrefix: string, codes: string[]): Promise<void> {
  const redis = new Redis(url, { keyPrefix })
  const entries = codes.map((code, linkIndex) => [`url:${code}`, getDestination(linkIndex)])
  for (const chunk of splitIntoChunks(entries)) await redis.mset(chunk.flat())
  redis.disconnect()
}

async function sumRedisCounters(url: string, keys: string[]): Promise<number> {
  const redis = new Redis(url)
  let sum = 0
  for (const chunk of splitIntoChunks(keys)) {
    for (const count of await redis.mget(chunk)) sum += Number(count)
  }
  redis.disconnect()
  return sum
}

/** Returns no launcher unless both Postgres and Redis are available. */
export function listTextbookLaunchers({
  servers: { postgres, cacheRedisUrl },
}: BenchContext): ServerLauncher[] {
  if (!postgres || !cacheRedisUrl) return []
  const launcher: ServerLauncher = {
    name: 'Textbook: Express, Redis, Postgres',
    kind: 'baseline',
    async open({ linkCount }, defer) {
      const { name, codes, readDestinations } = await createLinksTable(postgres, linkCount, defer)
      const cache = createScopedDatabase(defer, cacheRedisUrl)
      await fillCache(cacheRedisUrl, cache.name, codes)
      const env = {
        POSTGRES: postgres.server,
        SCHEMA: name,
        REDIS: cacheRedisUrl,
        PREFIX: cache.name,
      }
      const server = await startBaseline('textbook', env, defer)
      const counterKeys = codes.map((code) => `${cache.name}clicks:${code}`)
      const storedState = {
        readDestinations,
        readClickCount: () => sumRedisCounters(cacheRedisUrl, counterKeys),
      }
      return {
        url: server.url,
        codes,
        isCacheWarm: true,
        processes: [server],
        openStoredState: (signal) => server.stop(signal).then(() => storedState),
      }
    },
  }
  return [launcher]
}

export function createCountingLauncher(database: Database): ServerLauncher {
  return {
    name: `An UPDATE in each redirect, ${database.name}`,
    kind: 'baseline',
    async open({ linkCount }, defer) {
      const { sql, name, codes, readDestinations } = await createLinksTable(
        database,
        linkCount,
        defer,
      )
      const server = await startBaseline('counting', { SERVER: database.server, NAME: name }, defer)
      async function readClickCount(): Promise<number> {
        return Number((await sql.query('SELECT sum(clicks) AS clicks FROM links'))[0]?.clicks)
      }
      return {
        url: server.url,
        codes,
        isCacheWarm: true,
        processes: [server],
        openStoredState: async () => ({ readClickCount, readDestinations }),
      }
    },
  }
}
