// Clients that send or read too slowly. Each test reaches its state under the real timeouts, checks
// their values, and only then shortens the one that must expire. No step races with a timer.

import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startServer, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { pino } from 'pino'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createClient, createTestDirectory } from '#support/http'
import { waitUntil } from '#support/load'
import {
  formatRequestHead,
  openSocket,
  parseStatuses,
  readToEnd,
  writeSlowly,
} from '#support/raw-socket'
import { OLD_URL } from '#support/shortener'
import { openBackends } from '../packages/server/src/compose/backends.ts'
import { composeService } from '../packages/server/src/compose/service.ts'
import { loadSettings } from '../packages/server/src/config/load.ts'
import { createApp } from '../packages/server/src/transport/app.ts'
import { isUploading } from '../packages/server/src/transport/client-errors.ts'
import { startHttpServer } from '../packages/server/src/transport/http-server.ts'
import { createRequestListener } from '../packages/server/src/transport/listener.ts'

const SHORT_TIMEOUT_MS = 100
const CHECK_INTERVAL_MS = 10
const TRICKLE_INTERVAL_MS = 20
const JSON_BODY = ['Content-Type: application/json', 'Content-Length: 100000']
const LONG_URL = `${OLD_URL}/${'x'.repeat(30_000)}`

const errors = []
const log = pino({ level: 'error' }, { write: (line) => errors.push(line) })
const env = { SUREHOP_STORE: 'memory:', SUREHOP_ADMIN_KEY: TEST_ADMIN_KEY }
const settings = await loadSettings({ flags: {}, env, cwd: tmpdir() })
const backends = await openBackends(settings, log, 'server')

let httpServer
let restoreTimeouts
function captureServer({ server }) {
  httpServer = server
  server.connectionsCheckingInterval = CHECK_INTERVAL_MS
}
subscribe('tracing:net.server.listen:asyncStart', captureServer)
const http = await startHttpServer('127.0.0.1', 0, log)
unsubscribe('tracing:net.server.listen:asyncStart', captureServer)

const url = `http://127.0.0.1:${http.port}`
const service = composeService(settings, backends, http.port, log)
const app = createApp(service, settings, url, log, {})
http.attachListener(createRequestListener(service, settings, app, log, http.port), app)
await service.links.shorten(LONG_URL, { alias: 'long' })
await runConcurrently(3, () => service.links.createMany(Array(1_000).fill({ url: LONG_URL })))

/** The server's end of each connection, by the client's port. A client that never reads sees no close. */
const serverSocketsByPort = new Map()
const onAccept = ({ socket }) => serverSocketsByPort.set(socket.remotePort, socket)
subscribe('net.server.socket', onAccept)

afterEach(async () => {
  restoreTimeouts?.()
  expect((await createClient(url).visit('/long')).status).toBe(302)
  expect(errors).toEqual([])
})

afterAll(async () => {
  unsubscribe('net.server.socket', onAccept)
  await http.drain()
  await service.close()
})

async function openAndSend(text, origin = url) {
  const socket = await openSocket(origin)
  socket.write(text)
  return socket
}

/** Resolves to the server's end of `socket` once it has read the first request. */
async function waitForRequest(socket) {
  await waitUntil(() => serverSocketsByPort.get(socket.localPort)?.bytesRead > 0)
  return serverSocketsByPort.get(socket.localPort)
}

/** Resolves once the kernel's buffers are full, so that writes stay in the process. */
const waitForBackpressure = (serverSocket) => waitUntil(() => serverSocket.writableLength > 0)

/** Node swaps the two timeouts if the one for the headers is the longer, so both are shortened. */
function shortenRequestTimeout() {
  const { headersTimeout, requestTimeout } = httpServer
  expect(requestTimeout).toBe(60_000)
  Object.assign(httpServer, { headersTimeout: SHORT_TIMEOUT_MS, requestTimeout: SHORT_TIMEOUT_MS })
  restoreTimeouts = () => Object.assign(httpServer, { headersTimeout, requestTimeout })
}

async function expireInactivityTimeout(serverSocket) {
  expect([serverSocket.timeout, serverSocket.destroyed]).toEqual([65_000, false])
  serverSocket.setTimeout(SHORT_TIMEOUT_MS)
  await once(serverSocket, 'close')
}

/** Node keeps the timer under a private symbol. */
function getInactivityTimer(serverSocket) {
  const symbols = Object.getOwnPropertySymbols(serverSocket)
  return serverSocket[symbols.find(({ description }) => description === 'timeout')]
}

const TIMED_OUT = /^HTTP\/1.1 408 .*"code":"request-timeout"/s

describe('a slow client', () => {
  test('gets 408 from a real server if its headers trickle or never start', async (context) => {
    const preloadPath = join(createTestDirectory(), 'timeouts.mjs')
    writeFileSync(
      preloadPath,
      `import { subscribe } from 'node:diagnostics_channel'
      subscribe('tracing:net.server.listen:asyncStart', ({ server }) => {
        server.connectionsCheckingInterval = ${CHECK_INTERVAL_MS}
        process.on('message', (timeouts) => {
          process.send(server.headersTimeout)
          Object.assign(server, timeouts)
        })
      })`,
    )
    const nodeArgs = ['--import', preloadPath]
    const server = await startServer({ SUREHOP_STORE: 'memory:' }, { nodeArgs })
    context.onTestFinished(() => server.stop('SIGKILL'))
    async function swapHeadersTimeout(headersTimeout) {
      server.child.send({ headersTimeout })
      return (await once(server.child, 'message'))[0]
    }

    const silent = await openSocket(server.url)
    const trickling = await openAndSend('GET /long HTTP/1.1\r\nX-Slow: ', server.url)
    writeSlowly(trickling, 'x', TRICKLE_INTERVAL_MS)
    const responses = Promise.all([silent, trickling].map(readToEnd))
    expect(await swapHeadersTimeout(SHORT_TIMEOUT_MS)).toBe(20_000)
    for (const response of await responses) expect(response).toMatch(TIMED_OUT)
    await swapHeadersTimeout(20_000)
    expect((await createClient(server.url).create({ url: OLD_URL })).status).toBe(201)
  })

  test('gets 408 if its JSON stalls', async () => {
    const socket = await openAndSend(
      `${formatRequestHead('POST', '/api/v1/links', ...JSON_BODY)}{"url":`,
    )
    await waitForRequest(socket)
    shortenRequestTimeout()
    expect(await readToEnd(socket)).toMatch(TIMED_OUT)
  })

  test('gets 408 if its JSON trickles, also after an import on the same connection', async () => {
    const upload =
      formatRequestHead('POST', '/api/v1/imports', `Content-Length: ${OLD_URL.length}`) + OLD_URL
    const socket = await openAndSend(
      upload + formatRequestHead('POST', '/api/v1/links', ...JSON_BODY),
    )
    const responses = readToEnd(socket)
    writeSlowly(socket, ' ', TRICKLE_INTERVAL_MS)
    await once(socket, 'data')
    shortenRequestTimeout()
    expect(parseStatuses(await responses)).toEqual([200, 408])
  })

  test('cannot trickle an import without a key', async () => {
    const upload = formatRequestHead('POST', '/api/v1/imports', 'Content-Length: 100000')
    const socket = await openAndSend(upload.replace(TEST_ADMIN_KEY, 'wrong'))
    const responses = readToEnd(socket)
    writeSlowly(socket, ' ', TRICKLE_INTERVAL_MS)
    await once(socket, 'data')
    shortenRequestTimeout()
    expect(parseStatuses(await responses)).toEqual([401, 408])
  })

  test('can take longer than every timeout over an import that keeps sending data', async () => {
    const rows = Array.from({ length: 40 }, (_, i) => `${OLD_URL}/${i}\n`)
    const length = `Content-Length: ${rows.join('').length}`
    const socket = await openAndSend(
      formatRequestHead('POST', '/api/v1/imports', length, 'Connection: close'),
    )
    const response = readToEnd(socket)
    const serverSocket = await waitForRequest(socket)
    await waitUntil(() => isUploading(serverSocket))

    const timeoutError = once(httpServer, 'clientError')
    shortenRequestTimeout()
    const [{ code }, expiredSocket] = await timeoutError
    expect([code, expiredSocket === serverSocket]).toEqual(['ERR_HTTP_REQUEST_TIMEOUT', true])

    // Each row restarts the inactivity timer, so that timeout does not limit the total either.
    const restartTimer = vi.spyOn(getInactivityTimer(serverSocket), 'refresh')
    for (const row of rows) {
      restartTimer.mockClear()
      socket.write(row)
      await vi.waitUntil(() => restartTimer.mock.calls.length > 0, { timeout: 40_000, interval: 1 })
    }
    expect(await response).toMatch(/^HTTP\/1.1 200 .*"imported":40,/s)
  })

  test('is disconnected if its import stalls', async () => {
    const socket = await openAndSend(
      `${formatRequestHead('POST', '/api/v1/imports', 'Content-Length: 100000')}url\n`,
    )
    const serverSocket = await waitForRequest(socket)
    await waitUntil(() => isUploading(serverSocket))
    await expireInactivityTimeout(serverSocket)
    expect(await readToEnd(socket)).toBe('')
  })

  test('is disconnected if it stays idle after a response', async () => {
    const socket = await openAndSend(formatRequestHead('GET', '/long'))
    const responses = readToEnd(socket)
    await once(socket, 'data')
    await expireInactivityTimeout(await waitForRequest(socket))
    expect(parseStatuses(await responses)).toEqual([302])
  })

  test('is disconnected if it never reads an export, which does not then look complete', async () => {
    const socket = await openAndSend(formatRequestHead('GET', '/api/v1/export'))
    const serverSocket = await waitForRequest(socket)
    await waitForBackpressure(serverSocket)
    await expireInactivityTimeout(serverSocket)
    expect(serverSocket.bytesWritten).toBeLessThan(3_000 * LONG_URL.length)
    expect((await readToEnd(socket)).endsWith('\r\n0\r\n\r\n')).toBe(false)
  })

  test('is no longer read, and then disconnected, if it pipelines and never reads', async () => {
    const requests = formatRequestHead('GET', '/long').repeat(20_000)
    const socket = await openAndSend(requests)
    const serverSocket = await waitForRequest(socket)
    await waitForBackpressure(serverSocket)
    await expireInactivityTimeout(serverSocket)
    socket.destroy()
    expect(serverSocket.bytesRead).toBeLessThan(requests.length / 4)
  })
})

test.each([
  [
    formatRequestHead('GET', '/long', `Cookie: ${'x'.repeat(17_000)}`),
    /^HTTP\/1.1 431 .*"headers-too-large"/s,
  ],
  [
    formatRequestHead('GET', '/long', ...Array(200).fill('A: b')),
    /^HTTP\/1.1 431 .*too many headers/s,
  ],
  ['HELLO\r\n\r\n', /^HTTP\/1.1 400 .*not valid HTTP/s],
])('a request that cannot be parsed gets a problem, case %#', async (request, expected) => {
  expect(await readToEnd(await openAndSend(request))).toMatch(expected)
})
