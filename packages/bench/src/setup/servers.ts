import {
  getInstallHint,
  provideServer,
  type RealServer,
  type ServerKind,
  startRedis,
} from '@surehop/testing/databases'
import { describeMissingProgram } from '@surehop/testing/processes'
import type { Defer } from '../cleanup.ts'

export interface Database {
  name: 'SQLite' | 'Postgres' | 'Redis'
  /** `sqlite`, or the URL of a Postgres or Redis server. */
  server: string
}

export interface DatabaseServers {
  /** The databases that can store links, SQLite first. */
  databases: Database[]
  /** SQLite, and Postgres if there is one. */
  sqlDatabases: Database[]
  sqlite: Database
  postgres: Database | undefined
  /**
   * For caches, limits and the click stream, which normally run without an fsync for each write.
   */
  cacheRedisUrl: string | undefined
  /** The reason for each database that is unavailable. */
  skipped: string[]
}

const SQLITE: Database = { name: 'SQLite', server: 'sqlite' }

export const SQLITE_ONLY: DatabaseServers = {
  databases: [SQLITE],
  sqlDatabases: [SQLITE],
  sqlite: SQLITE,
  postgres: undefined,
  cacheRedisUrl: undefined,
  skipped: [],
}

/** Starts temporary servers, except for the kinds that `customUrls` already provides. */
export async function provideServers(customUrls: string[], defer: Defer): Promise<DatabaseServers> {
  const findCustomUrl = (kind: ServerKind): string | undefined =>
    customUrls.find((url) => url.startsWith(kind))

  async function waitForUrl(
    serverPromise: Promise<RealServer | undefined>,
  ): Promise<string | undefined> {
    const server = await serverPromise
    defer(() => server?.stop())
    return server?.url
  }

  const [postgres, redis, unsyncedRedis] = await Promise.all([
    findCustomUrl('postgres') ?? waitForUrl(provideServer('postgres')),
    findCustomUrl('redis') ?? waitForUrl(provideServer('redis')),
    describeMissingProgram('redis') ? undefined : waitForUrl(startRedis([])),
  ])
  const databases = [SQLITE]
  const skipped = []
  if (postgres) databases.push({ name: 'Postgres', server: postgres })
  else skipped.push(`Postgres and the textbook design are skipped. ${getInstallHint('postgres')}`)
  if (redis) databases.push({ name: 'Redis', server: redis })
  else skipped.push(`Redis and the textbook design are skipped. ${getInstallHint('redis')}`)
  if (redis && !unsyncedRedis) {
    skipped.push(
      "With no redis-server to start, the textbook design, caches and limits use the store's Redis. If that syncs each write, it slows them unfairly.",
    )
  }
  return {
    databases,
    sqlDatabases: databases.filter(({ name }) => name !== 'Redis'),
    sqlite: SQLITE,
    postgres: databases.find(({ name }) => name === 'Postgres'),
    cacheRedisUrl: unsyncedRedis ?? redis,
    skipped,
  }
}
