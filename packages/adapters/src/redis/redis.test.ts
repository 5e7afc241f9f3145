import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { conformance } from '@surehop/adapters/conformance'
import { memoryStore } from '@surehop/adapters/memory'
import { createRateLimiter, createShortener } from '@surehop/core'
import { ALGORITHM_NAMES } from '@surehop/core/storage/limit-store.ts'
import { createTempStore, startRedis } from '@surehop/testing/databases'
import * as fc from 'fast-check'
import { Redis } from 'ioredis'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { closeAfterTest, createTestStore, describeWith, REDIS } from '#support/servers'
import { OLD_URL, toActive } from '#support/shortener'
import { redisCache, redisJobs, redisLimits, redisStore } from './index.ts'

function createClient(url) {
  const client = new Redis(url).on('error', () => {})
  onTestFinished(() => client.disconnect())
  return client
}

if (REDIS) {
  const database = createTempStore(REDIS)
  const [store, cache] = [await database.open(), await redisCache(database.url)]
  afterAll(() => Promise.all([store.close(), cache.close()]).then(database.remove))
  await conformance({ store, cache }, test)
}

describe.skipIf(!REDIS)('Redis', () => {
  test.each(ALGORITHM_NAMES)('%s in Lua decides exactly as in TypeScript', async (algorithm) => {
    const lua = await closeAfterTest(redisLimits(createTestStore(REDIS).url))
    const step = fc.record({
      // In windows. Some steps go back, as from an instance whose clock is behind.
      elapsed: fc.oneof(fc.constantFrom(0, 1, 2), fc.double({ min: -0.3, max: 1.3, noNaN: true })),
      costs: fc.array(fc.nat(6), { minLength: 1, maxLength: 6 }),
    })
    let run = 0
    const rules = fc.record({
      limit: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(999_983)),
      windowMs: fc.constantFrom(60_000, 77_777, 2_592_000_000),
    })
    const property = fc.property(
      rules,
      fc.integer({ min: 1, max: 12 }),
      fc.array(step, { minLength: 5, maxLength: 25 }),
      async (rate, size, steps) => {
        const rule = { algorithm, ...rate, burst: algorithm.endsWith('bucket') ? size : rate.limit }
        const [reference, key] = [memoryStore().limits, `key${run++}`]
        let now = 1_800_000_000_000
        for (const { elapsed, costs } of steps) {
          now += Math.round(elapsed * rule.windowMs)
          const calls = costs.map((cost) => ({ key, cost: Math.min(cost, rule.burst) }))
          expect(await lua.consume(rule, calls, now)).toEqual(
            await reference.consume(rule, calls, now),
          )
        }
      },
    )
    await fc.assert(property, { seed: 4, numRuns: 80 })
  })

  test('cache entries and limit state all carry a TTL', async () => {
    const { url, name } = createTestStore(REDIS)
    const links = createShortener({ store: memoryStore(), cache: await redisCache(url) })
    await links.resolve((await links.shorten(OLD_URL)).code)
    const store = await closeAfterTest(redisLimits(url))
    for (const algorithm of ALGORITHM_NAMES) {
      await createRateLimiter({ store, algorithm, rate: '1/min' }).consume('a')
    }
    const client = createClient(REDIS)
    const keys = (await client.scanStream({ match: `${name}*`, count: 5_000 }).toArray()).flat()
    const ttls = await Promise.all(keys.map((key) => client.pttl(key)))
    expect(ttls.map((ttl) => ttl > 0 && ttl <= 3_600_000)).toEqual(Array(6).fill(true))
    await links.close()
  })

  test("works on the caller's client, and leaves it open", async () => {
    const client = createClient(REDIS)
    const store = await redisStore(client, {
      prefix: createTestStore(REDIS).name,
      durability: 'unchecked',
    })
    const links = createShortener({ store })
    expect(await links.resolve((await links.shorten(OLD_URL)).code)).toEqual(toActive(OLD_URL))
    await links.close()
    expect(await client.ping()).toBe('PONG')
  })

  test("a job queue alone conforms on the caller's client, under its prefix, and leaves it open", async () => {
    const [client, prefix] = [createClient(REDIS), createTestStore(REDIS).name]
    const jobs = await redisJobs(client, { prefix, durability: 'unchecked' })
    await conformance({ jobs })
    await jobs.close()
    await expect(jobs.size('queue')).rejects.toMatchObject({ code: 'closed' })
    const keys = await client.keys(`${prefix}*`)
    expect(keys.length).toBeGreaterThan(0)
    for (const key of keys) expect(key.slice(prefix.length)).toMatch(/^\{\w\w\}:jobs:/)
  })

  test('a job queue keeps the process alive only while a call is waiting', async () => {
    const program = `
      import { redisJobs } from 'surehop/redis'
      const jobs = await redisJobs(process.argv[1])
      await jobs.add('queue', [{ id: 'a', runAt: 0 }], 0)
      console.log((await jobs.take('queue', 5, 60_000, 0))[0].id)`
    const args = ['--input-type=module', '-e', program, createTestStore(REDIS).url]
    const output = await promisify(execFile)(process.execPath, args, { timeout: 20_000 })
    expect(output.stdout).toBe('a\n')
  })

  test('pages through the links of all partitions in order', async () => {
    const links = createShortener({ store: await createTestStore(REDIS).open() })
    const created = await runConcurrently(700, (i) => links.shorten(`${OLD_URL}/${i}`))
    const listed = []
    for (let page = {}; page.nextCursor !== null; listed.push(...page.items)) {
      page = await links.list({ limit: 90, cursor: page.nextCursor })
    }
    expect(listed).toEqual(created.reverse())
    expect((await links.list({ q: '/old/0' })).items).toEqual([created.at(-1)])
  })
})

describeWith('redis')('a dedicated Redis', () => {
  test('that can lose writes is rejected as a store, unless the URL accepts that', async () => {
    const { url } = await closeAfterTest(startRedis(['--maxmemory-policy', 'volatile-lfu']))
    await expect(redisStore(url)).rejects.toThrow(
      'needs "appendonly yes" and "appendfsync always" and "maxmemory-policy noeviction"',
    )
    await closeAfterTest(redisStore(`${url}?durability=unchecked`))
    await createClient(url).set('surehop:{u0}:format', 99)
    await expect(redisStore(`${url}?durability=unchecked`)).rejects.toThrow('Upgrade Surehop')
  })

  test('that can lose jobs is rejected as a queue, unless the URL accepts that', async () => {
    const { url } = await closeAfterTest(startRedis([]))
    await expect(redisJobs(url)).rejects.toThrow(
      /As a job queue, Redis needs "appendonly yes".*losing notifications/,
    )
    const jobs = await closeAfterTest(redisJobs(`${url}?durability=unchecked`))
    await jobs.add('queue', [{ id: 'a', runAt: 0 }], 0)
    expect(await jobs.size('queue')).toBe(1)
  })

  test('may be down when a queue opens, and then gets no job until it is durable', async () => {
    const server = await closeAfterTest(startRedis(['--appendonly', 'yes']))
    await server.kill()
    const jobs = await closeAfterTest(redisJobs(server.url))
    const add = () => jobs.add('queue', [{ id: 'a', runAt: 0 }], 0)
    await expect(add()).rejects.toMatchObject({ code: 'store-unavailable' })
    await server.start()
    await expect.poll(() => jobs.size('queue'), { timeout: 10_000 }).toBe(0)
    await expect(add()).rejects.toThrow('needs "appendfsync always"')
    await createClient(server.url).config('SET', 'appendfsync', 'always')
    await add()
    expect(await jobs.size('queue')).toBe(1)
  })

  test('may be down when a cache opens, but a rejected password throws', async () => {
    const server = await closeAfterTest(startRedis())
    await expect(redisCache(server.url.replace(/:[^:]+@/, ':wrong@'))).rejects.toThrow(
      'Cannot open Redis: WRONGPASS',
    )
    await server.kill()
    const cache = await closeAfterTest(redisCache(server.url))
    await expect(cache.get(['a'])).rejects.toMatchObject({ code: 'store-unavailable' })
    await expect(redisStore(server.url)).rejects.toThrow('ECONNREFUSED')
    await server.start()
    await expect.poll(() => cache.get(['a']), { timeout: 10_000 }).toEqual([undefined])
  })

  test('fails calls for jobs while it is unavailable, and still has the jobs afterwards', async () => {
    const server = await closeAfterTest(startRedis())
    const jobs = await closeAfterTest(redisJobs(server.url))
    await jobs.add('used', [{ id: 'a', runAt: 0 }], 0)
    await server.kill()
    for (const queueName of ['used', 'new']) {
      await expect(jobs.take(queueName, 1, 60_000, 0)).rejects.toMatchObject({
        code: 'store-unavailable',
      })
    }
    await server.start()
    await expect.poll(() => jobs.size('new'), { timeout: 10_000 }).toBe(0)
    await jobs.add('used', [{ id: 'b', runAt: 0 }], 0)
    expect(await jobs.take('used', 5, 60_000, 0)).toMatchObject([{ id: 'a' }, { id: 'b' }])
  })

  test('rejects a database that does not exist, and a misspelt option', async () => {
    const { url } = await closeAfterTest(startRedis())
    for (const open of [redisStore, redisCache, redisJobs]) {
      await expect(open(`${url}/99`)).rejects.toThrow('DB index is out of range')
      await expect(open(`${url}?prefx=a:`)).rejects.toThrow('unknown field "prefx"')
    }
  })

  test('that is full as a store still redirects', async () => {
    const { url } = await closeAfterTest(startRedis())
    const links = createShortener({ store: await closeAfterTest(redisStore(url)) })
    const { code } = await links.shorten(OLD_URL)
    await createClient(url).config('SET', 'maxmemory', 1)
    expect(await links.resolve(code, { method: 'HEAD' })).toEqual(toActive(OLD_URL))
    await expect(links.shorten(OLD_URL)).rejects.toMatchObject({ code: 'store-unavailable' })
  })

  test('that is full evicts cache entries under volatile-lfu', async () => {
    const { url } = await closeAfterTest(
      startRedis(['--maxmemory', '3mb', '--maxmemory-policy', 'volatile-lfu']),
    )
    const cache = await closeAfterTest(redisCache(url))
    for (let i = 0; i < 300; i++) {
      await cache.set([{ key: `${i}`, value: 'x'.repeat(20_000) }], 60_000)
    }
    expect(await createClient(url).info('stats')).toMatch(/evicted_keys:[1-9]/)
  })
})
