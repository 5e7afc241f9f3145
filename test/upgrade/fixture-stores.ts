import { startRedisCluster } from '@surehop/testing/databases'
import { Cluster, Redis } from 'ioredis'
import { afterAll, beforeAll, describe } from 'vitest'
import { createTestStore, describeWith, POSTGRES, REDIS } from '#support/servers'
import { loadPostgres, loadRedis, loadSqlite } from './dumps.ts'

export async function withRedisClient(serverUrl, use) {
  const [, password, seed] = /^redis\+cluster:\/\/:(.*)@([^?]+)/.exec(serverUrl) ?? []
  const client = seed
    ? new Cluster([`redis://${seed}`], { redisOptions: { password } })
    : new Redis(serverUrl)
  try {
    return await use(client)
  } finally {
    client.disconnect()
  }
}

/** A store for one test, which holds the fixture of format 1 and has not been opened. */
export async function loadFixture(engine, serverUrl) {
  const store = createTestStore(serverUrl)
  if (engine === 'sqlite') loadSqlite(store.name)
  else if (engine === 'postgres') await loadPostgres(serverUrl, store.name)
  else await withRedisClient(serverUrl, (client) => loadRedis(client, store.name, 'redis.jsonl'))
  return { ...store, engine, serverUrl }
}

/** Calls `defineTests(engine, loadStore)` in a suite for each database. */
export function describeEachFixture(defineTests) {
  const defineSuite = (engine, getServerUrl) =>
    defineTests(engine, () => loadFixture(engine, getServerUrl()))
  describe('on SQLite', () => defineSuite('sqlite', () => 'sqlite'))
  describe.skipIf(!POSTGRES)('on Postgres', () => defineSuite('postgres', () => POSTGRES))
  describe.skipIf(!REDIS)('on Redis', () => defineSuite('redis', () => REDIS))
  describeWith('redis')('on Redis Cluster', () => {
    let cluster
    beforeAll(async () => {
      cluster = await startRedisCluster()
    })
    afterAll(() => cluster?.stop())
    defineSuite('redis', () => cluster.url)
  })
}
