import { memoryStore } from '@surehop/adapters/memory'
import { DURABLE_REDIS, startRedis, startRedisCluster } from '@surehop/testing/databases'
import { startTcpProxy } from '@surehop/testing/processes'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test } from 'vitest'
import { startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { OLD_URL } from '#support/shortener'
import { createLink } from '../conformance/check.ts'
import { connectOptional } from './connect.ts'
import * as adapters from './index.ts'

const isFulfilled = async (promise) =>
  (await Promise.allSettled([promise]))[0].status === 'fulfilled'
const getPort = ({ url }) => Number(new URL(url).port)

/** A master and its replica, behind an address that `followMaster` moves to the replica. */
async function startReplicatedPair() {
  const password = 'shared-password'
  const settings = [
    ...DURABLE_REDIS,
    ...['--requirepass', password, '--masterauth', password, '--repl-diskless-sync-delay', '0'],
  ]
  const masterPort = getPort(await closeAfterTest(startRedis(settings)))
  const replicaOf = ['--replicaof', '127.0.0.1', `${masterPort}`]
  const replicaPort = getPort(await closeAfterTest(startRedis([...settings, ...replicaOf])))
  const proxy = await closeAfterTest(startTcpProxy(masterPort))
  const admin = new Redis({ host: '127.0.0.1', port: masterPort, password })
  onTestFinished(() => admin.disconnect())
  await waitUntil(async () => (await admin.info('replication')).includes('state=online'))
  return {
    url: `redis://:${password}@127.0.0.1:${proxy.port}`,
    proxy,
    async demoteMaster() {
      await admin.call('failover')
      await waitUntil(async () => /role:slave.*no-failover/s.test(await admin.info('replication')))
    },
    followMaster() {
      proxy.upstreamPort = replicaPort
    },
  }
}

/** One write for each use of Redis, each on its own connection. */
async function openWriters(url) {
  const store = await closeAfterTest(adapters.redisStore(url))
  const cache = await closeAfterTest(adapters.redisCache(url))
  const limits = await closeAfterTest(adapters.redisLimits(url))
  const ranges = await closeAfterTest(adapters.redisRanges(url))
  const stream = await closeAfterTest(adapters.redisClickStream(url, memoryStore().clicks))
  const producer = await closeAfterTest(adapters.redisJobs(url))
  const consumer = await closeAfterTest(adapters.redisJobs(url))
  const connection = await closeAfterTest(connectOptional(url, {}))
  const policy = { algorithm: 'fixed-window', limit: 100, windowMs: 1_000, burst: 100 }
  return {
    store: () => store.insert([createLink()]),
    cache: () => cache.set([{ key: 'key', value: 'value' }], 1_000),
    limits: () => limits.consume(policy, [{ key: 'key', cost: 1 }], Date.now()),
    ranges: () => ranges.reserve('counter', 10),
    clickStream: () => stream.write({ writer: 'writer', sequence: 1 }),
    addJob: () => producer.add('queue', [{ id: crypto.randomUUID(), runAt: 0 }], 0),
    takeJob: () => consumer.take('queue', 1, 1_000),
    checkWritable: connection.checkWritable,
  }
}

describeWith('redis')('a demoted Redis master', () => {
  test.each(['', '?waitForReplicas=1'])(
    'is replaced for every use once the address resolves to the new master %s',
    async (query) => {
      const pair = await startReplicatedPair()
      const writers = Object.entries(await openWriters(pair.url + query))
      for (const [, write] of writers) await waitUntil(() => isFulfilled(write()))

      await pair.demoteMaster()
      for (const [name, write] of writers) {
        await expect(write(), name).rejects.toMatchObject({
          code: 'store-unavailable',
          cause: { message: expect.stringContaining('READONLY') },
        })
      }
      pair.followMaster()
      await Promise.all(writers.map(([, write]) => waitUntil(() => isFulfilled(write()))))
    },
  )

  test('fails /readyz, until the server has reconnected to the new master', async () => {
    const pair = await startReplicatedPair()
    const server = await startTestServer({ SUREHOP_STORE: pair.url })
    const getReadyStatus = async () => (await server.visit('/readyz')).status
    expect(await getReadyStatus()).toBe(200)
    await pair.demoteMaster()
    for (let attempt = 0; attempt < 20; attempt++) expect(await getReadyStatus()).toBe(503)
    pair.followMaster()
    await waitUntil(async () => (await getReadyStatus()) === 200)
    await waitUntil(
      async () => (await server.api('POST', '/links', { url: OLD_URL })).status === 201,
    )
  })

  test('is left by an instance that only reads', async () => {
    const pair = await startReplicatedPair()
    const store = await closeAfterTest(adapters.redisStore(pair.url))
    await pair.demoteMaster()
    pair.followMaster()
    await expect(store.changes(undefined, 0)).rejects.toMatchObject({ code: 'store-unavailable' })
    await waitUntil(() => isFulfilled(store.changes(undefined, 0)))
    expect(await store.insert([createLink()])).toEqual([true])
  })

  test('still serves reads, and gets at most one new connection a second', async () => {
    const pair = await startReplicatedPair()
    const store = await closeAfterTest(adapters.redisStore(pair.url))
    const link = createLink()
    await store.insert([link])
    await pair.demoteMaster()
    const startTime = performance.now()
    for (let attempt = 0; attempt < 10; attempt++) {
      await expect(store.insert([createLink()])).rejects.toThrow()
      expect(await waitUntil(() => store.get([link.key]).catch(() => false))).toEqual([link])
    }
    const maxReconnectCount = Math.ceil((performance.now() - startTime) / 1_000)
    expect(pair.proxy.sockets.length).toBeLessThanOrEqual(1 + maxReconnectCount)
  })

  test("leaves a caller's client connected", async () => {
    const pair = await startReplicatedPair()
    const client = new Redis(pair.url)
    onTestFinished(() => client.disconnect())
    const store = await closeAfterTest(adapters.redisStore(client))
    await pair.demoteMaster()
    await expect(store.insert([createLink()])).rejects.toThrow()
    expect(await client.ping()).toBe('PONG')
    expect(pair.proxy.sockets).toHaveLength(1)
  })

  test('is replaced for every use after CLUSTER FAILOVER', async () => {
    const cluster = await closeAfterTest(startRedisCluster())
    const replicas = []
    for (const master of [...cluster.nodes]) replicas.push(await cluster.addNode(master))
    const writers = Object.values(await openWriters(cluster.url))
    for (const write of writers) await write()
    for (const { admin } of replicas) {
      await waitUntil(async () => {
        if ((await admin.info('replication')).includes('role:master')) return true
        await admin.cluster('FAILOVER', 'TAKEOVER')
      })
    }
    for (const { admin } of cluster.nodes.slice(0, 3)) {
      await waitUntil(async () => (await admin.info('replication')).includes('role:slave'))
    }
    await Promise.all(writers.map((write) => waitUntil(() => isFulfilled(write()))))
  })
})
