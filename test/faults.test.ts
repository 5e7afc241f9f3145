// Real servers under load, while the databases that they depend on are killed and frozen.

import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { startPostgres, startRedis } from '@surehop/testing/databases'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createClient, startTestServer } from '#support/http'
import { startLoad, waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { NEW_URL, OLD_URL } from '#support/shortener'

const FAULTS = {
  killed: { begin: (server) => server.kill(), end: (server) => server.start() },
  frozen: {
    begin: (server) => server.signal('SIGSTOP'),
    end: (server) => server.signal('SIGCONT'),
  },
}

async function startFleet(settings) {
  const startAnotherServer = () => startTestServer({ SUREHOP_RATE_LIMIT: '100000/s', ...settings })
  const servers = await runConcurrently(2, startAnotherServer)
  const waitForLogEvent = (event, count = 1) =>
    waitUntil(() => servers.every((server) => server.stderr().split(`"${event}"`).length > count))
  return { servers, startAnotherServer, waitForLogEvent }
}

/** A TCP proxy that drops all replies after a request that contains `state.dropAfter`. */
async function startLossyProxy(url) {
  const target = new URL(url)
  const state = { dropAfter: undefined }
  const proxy = createServer((downstream) => {
    const upstream = connect(Number(target.port), target.hostname)
    let isDroppingReplies = false
    downstream.on('data', (bytes) => {
      isDroppingReplies ||= state.dropAfter !== undefined && bytes.includes(state.dropAfter)
      upstream.write(bytes)
    })
    upstream.on('data', (bytes) => isDroppingReplies || downstream.write(bytes))
    for (const [a, b] of [
      [downstream, upstream],
      [upstream, downstream],
    ]) {
      a.on('error', () => {}).on('close', () => b.destroy())
    }
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  onTestFinished(() => proxy.close())
  return { state, url: url.replace(`:${target.port}`, `:${proxy.address().port}`) }
}

for (const [program, start] of [
  ['postgres', startPostgres],
  ['redis', startRedis],
]) {
  describeWith(program)(`${program} as the store`, () => {
    test('is killed, then frozen: cached links redirect, nothing acknowledged is lost, and service recovers', async () => {
      const database = await closeAfterTest(start())
      const { servers, startAnotherServer, waitForLogEvent } = await startFleet({
        SUREHOP_STORE: database.url,
      })
      const load = await startLoad(servers)
      for (const [round, { begin, end }] of Object.values(FAULTS).entries()) {
        await load.waitForCreates()
        await begin(database)
        await waitForLogEvent('store-unreachable', round + 1)
        await load.waitForVisits(100)
        expect((await servers[0].visit('/uncached')).status).toBe(503)
        expect((await servers[0].visit('/readyz')).status).toBe(503)
        expect((await servers[1].create({ url: OLD_URL })).status).toBe(round === 0 ? 503 : 429)
        await end(database)
        await waitForLogEvent('store-recovered', round + 1)
      }
      await load.waitForCreates()
      await servers[0].create({ url: OLD_URL, alias: 'after' })
      await waitUntil(async () => (await servers[1].visit('/after')).location === OLD_URL)
      await servers[0].api('PATCH', '/links/after', { url: NEW_URL })
      expect((await servers[1].visit('/after')).location).toBe(NEW_URL)
      await load.verify(startAnotherServer)
    }, 120_000)

    test('an instance is killed between its commit and its reply: the retry gets that link', async () => {
      const database = await closeAfterTest(start())
      const proxy = await startLossyProxy(database.url)
      const [killedServer, survivor] = [
        await startTestServer({ SUREHOP_STORE: proxy.url }),
        await startTestServer({ SUREHOP_STORE: database.url }),
      ]
      const request = [{ url: `${OLD_URL}/in-doubt` }, { 'idempotency-key': 'order-7' }]
      await killedServer.create({ url: OLD_URL })
      proxy.state.dropAfter = 'in-doubt'
      const pendingRequest = killedServer.create(...request).catch((error) => error.code)
      const listStoredLinks = async () =>
        (await survivor.api('GET', '/links?q=in-doubt')).json.items
      await waitUntil(async () => (await listStoredLinks()).length > 0)
      await killedServer.stop('SIGKILL')
      expect(await pendingRequest).toBe('ECONNRESET')
      const retry = await survivor.create(...request)
      expect([retry.status, await listStoredLinks()]).toEqual([201, [retry.json]])
    })
  })
}

describeWith('postgres', 'redis')('Redis as the cache, limiter and source of ranges', () => {
  test.each(Object.keys(FAULTS))(
    'is %s: service continues, and the edit that it missed takes effect',
    async (fault) => {
      const [postgres, redis] = [
        await closeAfterTest(startPostgres()),
        await closeAfterTest(startRedis()),
      ]
      const { servers, startAnotherServer, waitForLogEvent } = await startFleet({
        SUREHOP_STORE: postgres.url,
        SUREHOP_CACHE: redis.url,
        SUREHOP_LIMITER: redis.url,
        SUREHOP_CODES: 'counter',
        SUREHOP_CODE_RANGES: redis.url,
      })
      const load = await startLoad(servers)
      const spy = new Redis(redis.url).on('error', () => {})
      onTestFinished(() => spy.disconnect())
      await servers[0].create({ url: OLD_URL, alias: 'menu' })
      await servers[1].visit('/menu')
      const key = await waitUntil(async () => (await spy.keys('*cache*menu'))[0])
      const entry = await spy.get(key)

      await FAULTS[fault].begin(redis)
      await waitForLogEvent('limiter-outage')
      await load.waitForCreates()
      expect((await createClient(servers[0].url, 'wrong').create({ url: OLD_URL })).status).toBe(
        429,
      )
      const bulk = await servers[0].api('POST', '/links/bulk', {
        links: Array(1_000).fill({ url: OLD_URL }),
      })
      expect(bulk.json.results.filter((result) => result.link)).toHaveLength(1_000)
      expect((await servers[0].api('PATCH', '/links/menu', { url: NEW_URL })).status).toBe(200)
      await FAULTS[fault].end(redis)
      await waitForLogEvent('limiter-recovered')

      // A frozen Redis may still execute the delete that it received, so the stale entry is written again.
      if (fault === 'killed') expect(await spy.get(key)).toBe(entry)
      for (const server of [await startAnotherServer(), ...servers]) {
        await spy.set(key, entry)
        expect((await server.visit('/menu')).location).toBe(NEW_URL)
      }
      expect(load.rejections).toEqual([])
      await load.verify(startAnotherServer)
    },
    120_000,
  )
})
