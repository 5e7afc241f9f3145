// A real server under a flood of distinct unknown codes, pipelined as fast as it will read them.

import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { startPostgres } from '@surehop/testing/databases'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createSqliteUrl, startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { formatRequestHead, openSocket, parseStatuses, readToEnd } from '#support/raw-socket'
import { closeAfterTest, describeWith } from '#support/servers'
import { OLD_URL } from '#support/shortener'

const CONNECTIONS = 8
/** The request in progress, and those pipelined behind it. */
const MAX_PENDING_PER_CONNECTION = 101

/** Its heap is small, so that memory which grows with the flood ends the process. */
async function startSmallHeapServer(store) {
  const nodeArgs = ['--max-old-space-size=192']
  const server = await startTestServer({ SUREHOP_STORE: store }, { nodeArgs })
  await server.create({ url: OLD_URL, alias: 'hot' })
  await server.visit('/hot')
  // The first scrape loads a library, over many event loop iterations, each of which a flood prolongs.
  await getQueuedReadCount(server)
  return server
}

async function startFlood(server) {
  const responses = {}
  let serial = 0
  const formatRequest = () => `GET /unknown${serial++} HTTP/1.1\r\nHost: x\r\n\r\n`
  const sockets = await runConcurrently(CONNECTIONS, async () => {
    const socket = await openSocket(server.url)
    const send = () => socket.write(Array.from({ length: 2_000 }, formatRequest).join(''))
    socket.on('data', (bytes) => {
      for (const status of parseStatuses(bytes.toString())) {
        responses[status] = (responses[status] ?? 0) + 1
      }
    })
    socket.on('drain', () => setImmediate(fillSocket))
    function fillSocket() {
      if (socket.writable && send()) setImmediate(fillSocket)
    }
    fillSocket()
    return socket
  })
  function stop() {
    for (const socket of sockets) socket.destroy()
  }
  onTestFinished(stop)

  return {
    responses,
    stop,
    /** Checks the hot link and the queue until the given number of further flood requests have received this status. */
    async watch(status, count) {
      const target = (responses[status] ?? 0) + count
      await waitUntil(async () => {
        expect((await server.visit('/hot')).location).toBe(OLD_URL)
        expect(await getQueuedReadCount(server)).toBeLessThanOrEqual(
          CONNECTIONS * MAX_PENDING_PER_CONNECTION,
        )
        return responses[status] >= target
      })
    },
  }
}

async function getQueuedReadCount(server) {
  const { text } = await server.visit('/metrics', { authorization: `Bearer ${TEST_ADMIN_KEY}` })
  return Number(/queue_depth\{queue="reads"\} (\d+)/.exec(text)[1])
}

async function expectService(server) {
  await waitUntil(async () => (await server.visit('/unknown')).status === 404)
  const { json } = await server.create({ url: OLD_URL })
  expect((await server.visit(`/${json.code}`)).location).toBe(OLD_URL)
}

/** A TCP proxy that delays each reply by `state.delayMs`. */
async function startSlowProxy(url) {
  const target = new URL(url)
  const state = { delayMs: 0 }
  const proxy = createServer((downstream) => {
    const upstream = connect(Number(target.port), target.hostname)
    downstream.pipe(upstream)
    upstream.on('data', (bytes) => {
      upstream.pause()
      setTimeout(() => {
        downstream.write(bytes)
        upstream.resume()
      }, state.delayMs)
    })
    downstream.on('error', () => {}).on('close', () => upstream.destroy())
    upstream.on('error', () => {}).on('close', () => downstream.destroy())
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  onTestFinished(() => proxy.close())
  return { state, url: url.replace(`:${target.port}`, `:${proxy.address().port}`) }
}

test('on SQLite, the queue stays short and a hot link is served', async () => {
  const server = await startSmallHeapServer(createSqliteUrl())
  const flood = await startFlood(server)
  await flood.watch(404, 2_000)
  flood.stop()
  expect(Object.keys(flood.responses)).toEqual(['404', '429'])
  await expectService(server)
})

test('a client that pipelines within the bound gets every response, in order', async () => {
  const server = await startSmallHeapServer(createSqliteUrl())
  const socket = await openSocket(server.url)
  const round = formatRequestHead('GET', '/unknown') + formatRequestHead('GET', '/hot')
  let responseCount = 0
  const responses = readToEnd(socket)
  socket.on('data', (bytes) => {
    responseCount += parseStatuses(bytes.toString()).length
  })
  for (const total of [100, 200, 300, 400, 500]) {
    socket.write(round.repeat(50))
    await waitUntil(() => responseCount === total)
  }
  socket.end()
  expect(parseStatuses(await responses)).toEqual(Array(250).fill([404, 302]).flat())
})

describeWith('postgres')('on Postgres', () => {
  test('the same holds while the store is slow, and then frozen', async () => {
    const database = await closeAfterTest(startPostgres())
    const proxy = await startSlowProxy(database.url)
    const server = await startSmallHeapServer(proxy.url)
    proxy.state.delayMs = 200
    const flood = await startFlood(server)
    await flood.watch(404, 2_000)
    database.signal('SIGSTOP')
    await flood.watch(503, 2_000)
    proxy.state.delayMs = 0
    database.signal('SIGCONT')
    await flood.watch(404, 2_000)
    flood.stop()
    expect(Object.keys(flood.responses)).toEqual(['404', '429', '503'])
    await expectService(server)
  })
})
