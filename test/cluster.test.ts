// Real servers and a worker, with one Redis Cluster as store, cache, limiter and click stream.

import { redisClickStream } from '@surehop/adapters/redis'
import { startRedisCluster } from '@surehop/testing/databases'
import { startWorker } from '@surehop/testing/processes'
import { expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { closeAfterTest, createTestStore, describeWith } from '#support/servers'
import { OLD_URL } from '#support/shortener'

const EDITED_LINKS = 6

/** Creates, edits and visits links on both servers, and records every response that violates a guarantee. */
async function startTraffic(servers) {
  const history = {
    created: [],
    edits: 0,
    clicks: {},
    rejectedStatuses: [],
    unserved: 0,
    wrong: [],
  }
  let running = true
  let serial = 0
  onTestFinished(() => {
    running = false
  })

  async function visit(server, code, url) {
    const { status, location } = await server.visit(`/${code}`)
    if (status === 302) history.clicks[code] = (history.clicks[code] ?? 0) + 1
    if (status === 503) history.unserved++
    else if (location !== url) history.wrong.push({ code, url, status, location })
  }

  async function createLink(iteration) {
    const { status, json } = await servers[iteration % 2].create({ url: `${OLD_URL}/${serial++}` })
    if (status !== 201) return history.rejectedStatuses.push(status)
    history.created.push(json)
    await visit(servers[(iteration + 1) % 2], json.code, json.url)
  }

  async function editLink(code, iteration) {
    const url = `${OLD_URL}/${serial++}`
    const { status } = await servers[iteration % 2].api('PATCH', `/links/${code}`, { url })
    if (status !== 200) return history.rejectedStatuses.push(status)
    history.edits++
    await runConcurrently(2, (i) => visit(servers[i], code, url))
  }

  async function repeatUntilStopped(step) {
    for (let iteration = 0; running; iteration++) await step(iteration)
  }

  await runConcurrently(EDITED_LINKS, (i) =>
    servers[0].create({ url: OLD_URL, alias: `edited${i}` }),
  )
  const loops = Promise.all([
    runConcurrently(3, () => repeatUntilStopped(createLink)),
    runConcurrently(EDITED_LINKS, (i) =>
      repeatUntilStopped((iteration) => editLink(`edited${i}`, iteration)),
    ),
  ])
  return {
    history,
    /** Resolves after the given number of further creates and edits. */
    async progress(creates, edits = 0) {
      const [created, edited] = [history.created.length + creates, history.edits + edits]
      await waitUntil(() => history.created.length >= created && history.edits >= edited)
    },
    async stop() {
      running = false
      await loops
    },
  }
}

async function listSlotsWithData({ nodes }) {
  const keys = (await runConcurrently(nodes.length, (i) => nodes[i].admin.keys('*:changes'))).flat()
  return runConcurrently(keys.length, (i) => nodes[0].admin.cluster('KEYSLOT', keys[i]))
}

describeWith('redis')('Redis Cluster in every role', () => {
  test('moves all its slots and restarts a master under load: no link is lost or stale, and clicks are exact', async () => {
    const cluster = await closeAfterTest(startRedisCluster())
    const database = createTestStore(cluster.url)
    const env = {
      SUREHOP_STORE: database.url.replace('unchecked', 'checked'),
      SUREHOP_CACHE: database.url,
      SUREHOP_LIMITER: database.url,
      SUREHOP_CLICKS: database.url,
      SUREHOP_RATE_LIMIT: '100000/s',
    }
    const [worker, ...servers] = await Promise.all([
      closeAfterTest(startWorker(env)),
      startTestServer(env),
      startTestServer(env),
    ])
    const traffic = await startTraffic(servers)
    const { history } = traffic
    await traffic.progress(100, EDITED_LINKS)

    const slots = await listSlotsWithData(cluster)
    expect(slots).toHaveLength(16)
    for (const slot of slots) {
      const from = cluster.nodes.indexOf(await cluster.findSlotOwner(slot))
      const move = await cluster.beginMove(slot, cluster.nodes[(from + 1) % 3])
      while (await move.step(10));
      await move.finish()
      await traffic.progress(3, 1)
    }
    expect(history.unserved).toBe(0)
    const errors = await runConcurrently(3, (i) => cluster.nodes[i].admin.info('errorstats'))
    for (const response of ['MOVED', 'ASK', 'TRYAGAIN']) expect(errors.join()).toMatch(response)

    const [victim] = cluster.nodes
    await victim.kill()
    await traffic.progress(50)
    expect(history.rejectedStatuses).toContain(503)
    await victim.start()
    await cluster.waitForConvergence()
    await traffic.progress(100, EDITED_LINKS)
    await traffic.stop()

    expect(history.wrong).toEqual([])
    expect(history.rejectedStatuses.filter((status) => status !== 503 && status !== 429)).toEqual(
      [],
    )
    expect(await runConcurrently(2, (i) => servers[i].stop())).toEqual([0, 0])
    const store = await database.open()
    const stream = await closeAfterTest(redisClickStream(database.url, store.clicks))
    await waitUntil(async () => (await stream.backlog()).batches === 0)
    expect(await worker.stop()).toBe(0)

    const stored = await store.get(history.created.map(({ code }) => code))
    expect(stored.map((link) => link?.url)).toEqual(history.created.map(({ url }) => url))
    const totals = await store.clicks.totals(Object.keys(history.clicks))
    expect(totals.map(({ clicks }) => clicks)).toEqual(Object.values(history.clicks))
  }, 120_000)
})
