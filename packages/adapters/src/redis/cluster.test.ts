import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { conformance } from '@surehop/adapters/conformance'
import { createRateLimiter, createShortener } from '@surehop/core'
import { createTempStore, startRedis, startRedisCluster } from '@surehop/testing/databases'
import { describeMissingProgram } from '@surehop/testing/processes'
import { Cluster } from 'ioredis'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { countOccurrences } from '#support/http'
import { waitUntil } from '#support/load'
import { closeAfterTest, createTestStore } from '#support/servers'
import { NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { createLink } from '../conformance/check.ts'
import {
  redisCache,
  redisClickStream,
  redisJobs,
  redisLimits,
  redisRanges,
  redisStore,
} from './index.ts'
import { getClusterSlot, Keyspace } from './keyspace.ts'

const cluster = describeMissingProgram('redis') ? undefined : await startRedisCluster()
afterAll(() => cluster?.stop())

const keys = new Keyspace('')
const getLinkSlot = (name) => getClusterSlot(keys.getEntityKey('link', name))
const NAMES = Array.from({ length: 400 }, (_, i) => `name${i}`)
const findNamesInSameSlot = (name) =>
  NAMES.filter((other) => getLinkSlot(other) === getLinkSlot(name))
const getOutcome = (call) => call.then(() => 'ok').catch((error) => error.code)

async function beginSlotMigration(name) {
  const owner = await cluster.findSlotOwner(getLinkSlot(name))
  const other = cluster.nodes.find((node) => node !== owner)
  return cluster.beginMove(getLinkSlot(name), other)
}

function createCallerCluster(options) {
  const [{ port, url }] = cluster.nodes
  const redisOptions = { password: new URL(url).password }
  const client = new Cluster([{ host: '127.0.0.1', port }], { redisOptions, ...options })
  onTestFinished(() => client.disconnect())
  return client
}

if (cluster) {
  const database = createTempStore(cluster.url)
  const [store, cache] = [await database.open(), await redisCache(database.url)]
  afterAll(() => Promise.all([store.close(), cache.close()]).then(database.remove))
  await conformance({ store, cache }, test)
}

describe.skipIf(!cluster)('a cluster', () => {
  test('spreads the sixteen partitions evenly over three masters', async () => {
    const names = keys.getAllPartitionKeys('index')
    const slots = await runConcurrently(16, (i) =>
      cluster.nodes[0].admin.cluster('KEYSLOT', names[i]),
    )
    expect(names.map(getClusterSlot)).toEqual(slots)
    const owners = await runConcurrently(16, async (i) =>
      cluster.nodes.indexOf(await cluster.findSlotOwner(slots[i])),
    )
    expect(countOccurrences(owners)).toEqual({ 0: 5, 1: 6, 2: 5 })
  })

  test('holds nothing of a temporary store that was removed', async () => {
    const database = createTempStore(cluster.url)
    await (await database.open()).close()
    const listKeys = () =>
      runConcurrently(3, (i) => cluster.nodes[i].admin.keys(`${database.name}*`))
    expect((await listKeys()).flat()).not.toEqual([])
    await database.remove()
    expect((await listKeys()).flat()).toEqual([])
  })

  test("serves every function from the caller's Cluster, and leaves it open", async () => {
    const [client, options] = [createCallerCluster(), { prefix: createTestStore(cluster.url).name }]
    const store = await redisStore(client, options)
    const links = createShortener({
      store,
      cache: await redisCache(client, options),
      clicks: await redisClickStream(client, store.clicks, options),
    })
    expect(await links.resolve((await links.shorten(OLD_URL)).code)).toEqual(toActive(OLD_URL))
    await links.close()

    const [limits, ranges, jobs] = await Promise.all(
      [redisLimits, redisRanges, redisJobs].map((open) => open(client, options)),
    )
    await limits.consume(
      { algorithm: 'fixed-window', limit: 1, windowMs: 1, burst: 1 },
      [{ key: 'a', cost: 1 }],
      0,
    )
    expect(await ranges.reserve('a', 5)).toBe(0)
    await jobs.add('queue', [{ id: 'a', runAt: 0 }], 0)
    expect(await jobs.take('queue', 5, 60_000, 0)).toMatchObject([{ id: 'a' }])
    await Promise.all([limits.close(), ranges.close(), jobs.close()])
    expect(await client.ping()).toBe('PONG')
  })

  test("never resends a write that got no reply, though the caller's Cluster would", async () => {
    const store = await closeAfterTest(
      redisStore(createCallerCluster(), { prefix: createTestStore(cluster.url).name }),
    )
    const { admin } = await cluster.findSlotOwner(getLinkSlot('once'))
    const take = () => store.uses.take([{ key: 'once', count: 1, limit: 9 }])
    await take()
    await admin.client('PAUSE', 20_000, 'WRITE')
    const pendingWrite = getOutcome(take())
    await waitUntil(async () => (await admin.info('clients')).includes('blocked_clients:1'))
    await admin.client('KILL', 'TYPE', 'normal')
    await admin.client('UNPAUSE')
    expect(await pendingWrite).toBe('store-unavailable')
    await expect.poll(() => store.uses.read(['once'])).toEqual([1])
  })

  test('keeps the process alive only while a call is waiting', async () => {
    const program = `
      import { redisStore } from 'surehop/redis'
      const store = await redisStore(process.argv[1])
      await store.jobs.add('queue', [{ id: 'a', runAt: 0 }], 0)
      console.log((await store.get(['a', 'b', 'c', 'd'])).length)`
    const args = ['--input-type=module', '-e', program, createTestStore(cluster.url).url]
    const output = await promisify(execFile)(process.execPath, args, { timeout: 20_000 })
    expect(output.stdout).toBe('4\n')
  })

  test('is rejected as a store if any master can lose writes', async () => {
    const { admin, port } = cluster.nodes[2]
    await admin.config('SET', 'appendfsync', 'everysec')
    onTestFinished(() => admin.config('SET', 'appendfsync', 'always'))
    await expect(redisStore(cluster.url)).rejects.toThrow(`:${port} needs "appendfsync always"`)
  })

  test('reports the cause for an invalid URL', async () => {
    const plain = await closeAfterTest(startRedis())
    const invalidTargets = [
      [cluster.nodes[0].url, 'a node of a cluster. Use a redis+cluster:// URL'],
      [plain.url.replace('redis:', 'redis+cluster:'), 'not a cluster. Use a redis:// URL'],
      [cluster.url.replace(/:[^:]+@/, ':wrong@'), 'WRONGPASS'],
      [cluster.url.replace('?', '/1?'), 'only database 0'],
      [cluster.url.replace('?node=', ','), 'redis+cluster://HOST:PORT?node=HOST:PORT'],
      [`${cluster.url}&node=`, 'as HOST:PORT'],
      [`${cluster.url}&waitForReplicas=all`, 'waitForReplicas'],
      [createCallerCluster({ keyPrefix: 'app:' }), 'use the option "prefix"'],
    ]
    for (const open of [redisStore, redisCache]) {
      for (const [target, message] of invalidTargets)
        await expect(open(target)).rejects.toThrow(message)
    }
  })

  test('without one master fails only its partitions, even within a batch, and recovers', async () => {
    const database = createTestStore(cluster.url)
    const store = await database.open()
    const links = createShortener({ store, localCache: false })
    const names = NAMES.slice(0, 60)
    await runConcurrently(60, (i) => links.shorten(OLD_URL, { alias: names[i] }))
    const [lost] = cluster.nodes
    const expected = await runConcurrently(60, async (i) =>
      (await cluster.findSlotOwner(getLinkSlot(names[i]))) === lost ? 'store-unavailable' : 'ok',
    )
    await store.insert(names.map((name) => ({ ...createLink({ key: `${name}!` }), event: name })))

    await lost.kill()
    const visit = (i) => getOutcome(links.resolve(names[i], { method: 'HEAD' }))
    expect(await runConcurrently(60, visit)).toEqual(expected)
    const stored = await runConcurrently(60, (i) => links.get(names[i]).catch(() => undefined))
    expect(stored.map(Boolean)).toEqual(expected.map((outcome) => outcome === 'ok'))
    expect(
      await runConcurrently(60, (i) => getOutcome(links.update(names[i], { url: NEW_URL }))),
    ).toEqual(expected)
    expect((await store.outbox.read(100)).length).toBeGreaterThan(20)
    // The first seed is the unavailable node.
    const cache = await closeAfterTest(redisCache(database.url))
    expect(await cache.get([names[expected.indexOf('ok')]])).toEqual([undefined])

    await lost.start()
    await waitUntil(async () =>
      (await runConcurrently(60, visit)).every((outcome) => outcome === 'ok'),
    )
    expect(await store.outbox.read(100)).toHaveLength(60)
    await cluster.waitForConvergence()
  })

  test('may be down as a whole, also when a cache opens, and then serves again', async () => {
    const database = createTestStore(cluster.url)
    const store = await database.open()
    await runConcurrently(3, (i) => cluster.nodes[i].kill())
    expect(await getOutcome(store.get(NAMES))).toBe('store-unavailable')
    await expect(redisStore(database.url)).rejects.toThrow('No cluster node is reachable')
    const cache = await closeAfterTest(redisCache(database.url))
    expect(await getOutcome(cache.get(NAMES))).toBe('store-unavailable')
    expect(await getOutcome(store.get(NAMES))).toBe('store-unavailable')

    await runConcurrently(3, (i) => cluster.nodes[i].start())
    for (const port of [store, cache]) {
      await waitUntil(async () => (await getOutcome(port.get(NAMES))) === 'ok')
    }
    await cluster.waitForConvergence()
  })

  test('with a slot half moved to a new master, reads and limits continue, and writes wait briefly', async () => {
    const store = await createTestStore(cluster.url).open()
    const links = createShortener({ store, localCache: false })
    const [absent, late, rejected, ...names] = findNamesInSameSlot('name0')
    const elsewhere = NAMES.find((name) => getLinkSlot(name) !== getLinkSlot(absent))
    await runConcurrently(names.length, (i) => links.shorten(OLD_URL, { alias: names[i] }))
    const newMaster = await cluster.addNode()
    const move = await cluster.beginMove(getLinkSlot(absent), newMaster)
    await move.step(names.length >> 1)

    for (let round = 0; round < 20; round++) {
      const found = await store.get([absent, ...names])
      expect(found.map((link) => link?.key)).toEqual([undefined, ...names])
    }
    expect(await links.clicks(names[0])).toBe(0)
    const limiter = createRateLimiter({ store: store.limits, rate: '2/hour', outage: 'closed' })
    const decisions = await runConcurrently(300, (i) => limiter.consume(`key${i % 100}`))
    expect(decisions.map(({ allowed }) => allowed)).toEqual(decisions.map((_, i) => i < 200))

    const creates = [rejected, elsewhere].map((alias) =>
      getOutcome(links.shorten(OLD_URL, { alias })),
    )
    expect(await Promise.all(creates)).toEqual(['store-unavailable', 'ok'])

    const retryingStore = await createTestStore(cluster.url).open()
    await newMaster.admin.config('RESETSTAT')
    const waiting = retryingStore.insert([{ ...createLink({ key: late }), event: 'once' }])
    await waitUntil(async () => (await newMaster.admin.info('errorstats')).includes('TRYAGAIN'))
    await move.finish()
    expect(await waiting).toEqual([true])
    expect(await retryingStore.outbox.read(9)).toMatchObject([{ event: 'once' }])
    expect(await links.get(rejected)).toBeFalsy()
    expect((await links.list({ limit: 100 })).items).toHaveLength(names.length + 1)
  })

  test('keeps the jobs of a queue whose slot has moved', async () => {
    const jobs = await closeAfterTest(redisJobs(createTestStore(cluster.url).url))
    await jobs.add('queue', [{ id: 'a', runAt: 0 }], 0)
    await (await beginSlotMigration('queue')).finish()
    await jobs.add('queue', [{ id: 'b', runAt: 0 }], 0)
    expect(await jobs.take('queue', 5, 60_000, 0)).toMatchObject([{ id: 'a' }, { id: 'b' }])
  })

  test('edits the only link of a partition whose slot is moving', async () => {
    const store = await createTestStore(cluster.url).open()
    const links = createShortener({ store })
    await links.shorten(OLD_URL, { alias: 'only' })
    await links.resolve('only', { method: 'HEAD' })
    const move = await beginSlotMigration('only')
    onTestFinished(move.finish)
    await links.update('only', { url: NEW_URL })
    expect(await links.resolve('only', { method: 'HEAD' })).toEqual(toActive(NEW_URL))
  })
})
