// Real servers that hold many connections, up to the process's limit on open files.

import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from '@surehop/testing/processes'
import { expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createSqliteUrl, createTestDirectory, startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { formatRequestHead, openSocket, parseStatuses, readToEnd } from '#support/raw-socket'
import { OLD_URL } from '#support/shortener'

const IDLE = 10_000

async function openConnections(server, count, prepare, localAddress) {
  const sockets = []
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
  })
  while (sockets.length < count) {
    await runConcurrently(Math.min(500, count - sockets.length), async (i) => {
      const socket = await openSocket(server.url, localAddress)
      sockets.push(socket)
      await prepare(socket.resume(), i)
    })
  }
  return sockets
}

const countOpen = (sockets) => sockets.filter((socket) => !socket.closed).length

function skipBelowFileLimit(skip, connectionCount) {
  const fileLimit = process.report.getReport().userLimits?.open_files.soft
  skip(fileLimit < connectionCount + 1_000, `A process may open only ${fileLimit} files here.`)
}

test('10,000 idle connections stay open while others are served, and do not delay shutdown', async ({
  skip,
}) => {
  skipBelowFileLimit(skip, IDLE)
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl() })
  await server.create({ url: OLD_URL, alias: 'hot' })
  const sockets = await openConnections(server, IDLE, async (socket, i) => {
    if (i % 2 === 0) return
    socket.write(formatRequestHead('GET', '/hot'))
    await once(socket, 'data')
  })
  const { json } = await server.create({ url: OLD_URL })
  expect((await server.visit(`/${json.code}`)).location).toBe(OLD_URL)
  expect(countOpen(sockets)).toBe(IDLE)

  // If the stop waited for the idle connections, it would abort this request together with them.
  const body = JSON.stringify({ url: OLD_URL })
  const headers = ['Content-Type: application/json', `Content-Length: ${body.length}`]
  const last = await openSocket(server.url)
  const response = readToEnd(last)
  last.write(formatRequestHead('POST', '/api/v1/links', ...headers, 'Expect: 100-continue'))
  await once(last, 'data')
  const stopped = server.stop()
  await waitUntil(() => countOpen(sockets) === 0)
  last.write(body)
  expect([parseStatuses(await response), await stopped]).toEqual([[100, 201], 0])
})

/** A server that may open 600 files. */
async function startFileLimitedServer(skip, env = {}) {
  skip(!findProgram('prlimit'), 'Lowering the limit on open files needs prlimit.')
  const preload = join(createTestDirectory(), 'limit.cjs')
  const lower = `require('node:child_process').execSync('prlimit --nofile=600 --pid ' + process.pid)`
  writeFileSync(preload, lower)
  return startTestServer(
    { SUREHOP_STORE: createSqliteUrl(), ...env },
    { nodeArgs: ['--require', preload] },
  )
}

test.for([1, 2])(
  'at the limit on open files, idle connections are closed to accept new ones, with %i workers',
  async (workers, { skip }) => {
    const server = await startFileLimitedServer(skip, { SUREHOP_WORKERS: `${workers}` })
    await openConnections(server, 700 * workers, () => {})
    await waitUntil(() => server.stderr().includes('Too many connections'))
    await waitUntil(async () => (await server.visit('/healthz').catch(() => {}))?.status === 200)
    expect((await server.create({ url: OLD_URL })).status).toBe(201)
  },
)

test('active connections cannot exhaust the file descriptors that the store needs', async ({
  skip,
}) => {
  const server = await startFileLimitedServer(skip)
  const first = await openSocket(server.url)
  const responses = readToEnd(first)
  first.write('GET /healthz HTTP/1.1\r\n')
  const sockets = await openConnections(server, 700, (socket) => socket.write('GET /'), '127.0.0.2')
  await waitUntil(() => countOpen(sockets) < 600)

  // These are the first to need the limiter's file, the thread for lists and the importer's modules.
  first.write('Host: x\r\n\r\n')
  first.write(
    formatRequestHead('POST', '/api/v1/imports', `Content-Length: ${OLD_URL.length}`) + OLD_URL,
  )
  first.write(formatRequestHead('GET', '/api/v1/links', 'Connection: close'))
  expect(parseStatuses(await responses)).toEqual([200, 200, 200])
  expect(server.stderr()).not.toContain('limiter-outage')

  for (const socket of sockets) socket.destroy()
  await waitUntil(async () => (await server.visit('/healthz').catch(() => {}))?.status === 200)
})

const sendPartialRequest = (socket) => socket.write('GET /')

async function completeRequest(socket) {
  socket.write(formatRequestHead('GET', '/healthz'))
  await once(socket, 'data')
}

/** The status that a new connection from `localAddress` gets on its first attempt. */
async function getHealthStatus(server, localAddress) {
  const socket = await openSocket(server.url, localAddress)
  socket.write(formatRequestHead('GET', '/healthz', 'Connection: close'))
  return parseStatuses(await readToEnd(socket))[0]
}

test('unfinished requests lock out no other client, and a proxy keeps its majority of the connections', async ({
  skip,
}) => {
  const server = await startFileLimitedServer(skip)
  const proxySockets = await openConnections(server, 250, completeRequest, '127.0.0.2')
  const [slowSocket] = await openConnections(server, 1, sendPartialRequest, '127.0.0.3')
  const floodSockets = await openConnections(server, 1_500, sendPartialRequest, '127.0.0.4')
  for (const localAddress of ['127.0.0.2', '127.0.0.4', '127.0.0.5']) {
    expect(await getHealthStatus(server, localAddress)).toBe(200)
  }
  await waitUntil(() => countOpen(floodSockets) <= 344 - 251)
  expect(countOpen(proxySockets)).toBe(250)
  slowSocket.write('healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n')
  expect(parseStatuses(await readToEnd(slowSocket))).toEqual([200])
  expect(server.stderr()).toMatch(/"network":"127.0.0.4".*Too many connections/)
})

test('a flood through a NAT or proxy spares the keep-alive connections and the import of its other users', async ({
  skip,
}) => {
  const server = await startFileLimitedServer(skip)
  const idleSockets = await openConnections(server, 100, completeRequest)
  const rows = Array.from({ length: 5_000 }, (_, index) => `row${index},${OLD_URL}\n`)
  const csv = `code,url\n${rows.join('')}`
  const upload = await openSocket(server.url)
  const uploadResponse = readToEnd(upload)
  upload.write(
    formatRequestHead(
      'POST',
      '/api/v1/imports',
      `Content-Length: ${csv.length}`,
      'Connection: close',
    ),
  )
  upload.write(csv.slice(0, -1))
  await waitUntil(async () => (await server.api('GET', '/links/row0')).status === 200)

  await openConnections(server, 1_500, sendPartialRequest)
  expect(await getHealthStatus(server)).toBe(200)
  expect(countOpen(idleSockets)).toBe(100)
  upload.write('\n')
  expect(await uploadResponse).toMatch(/^HTTP\/1.1 200 .*"imported":5000,/s)
})

const LARGE_HEADERS = Array.from({ length: 190 }, (_, index) => `X-${index}: ${'v'.repeat(78)}`)
const CREATE_HEAD = formatRequestHead(
  'POST',
  '/api/v1/links',
  'Content-Type: application/json',
  'Content-Length: 260000',
)

test.for([
  ['headers', 12_000, 4_600, Buffer.from(`GET / HTTP/1.1\r\n${LARGE_HEADERS.join('\r\n')}`)],
  ['bodies', 1_200, 360, Buffer.from(CREATE_HEAD + ' '.repeat(250 * 1024))],
])(
  'unfinished %s stay within a 256 MB heap',
  async ([, connectionCount, maxOpenCount, partialRequest], { skip }) => {
    skipBelowFileLimit(skip, connectionCount)
    const server = await startTestServer(
      { SUREHOP_STORE: 'memory:', SUREHOP_RATE_LIMIT: 'off' },
      { nodeArgs: ['--max-old-space-size=256'] },
    )
    const sendRequest = (socket) => socket.write(partialRequest)
    const sockets = await openConnections(server, connectionCount, sendRequest, '127.0.0.2')
    await waitUntil(() => countOpen(sockets) <= maxOpenCount)
    expect((await server.create({ url: OLD_URL })).status).toBe(201)
    expect(server.stderr()).toMatch(/"network":"127.0.0.2".*Too many/)
    expect(server.stderr()).not.toContain('"level":"error"')
  },
)
