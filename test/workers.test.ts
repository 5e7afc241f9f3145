import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { globalAgent, request } from 'node:http'
import { join } from 'node:path'
import { listProcessTree, SUREHOP_BIN, startNode, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { expect, onTestFinished, test } from 'vitest'
import { runNode } from '#support/cli'
import { runConcurrently } from '#support/faults'
import {
  BROWSER,
  countOccurrences,
  createClient,
  createSqliteUrl,
  createTestDirectory,
  sendRequest,
  startTestServer,
} from '#support/http'
import { waitUntil } from '#support/load'
import { formatRequestHead, openSocket } from '#support/raw-socket'
import { closeAfterTest } from '#support/servers'
import { NEW_URL, OLD_URL } from '#support/shortener'

/** Each request opens a connection, which any worker may accept. */
const NEW_CONNECTION = { ...BROWSER, connection: 'close' }

const listWorkerPids = ({ child }) => listProcessTree(child.pid).slice(1)

async function readMetric(server, name) {
  const headers = { authorization: `Bearer ${TEST_ADMIN_KEY}`, connection: 'close' }
  const { text } = await sendRequest(server.url, 'GET', '/metrics', { headers })
  const lines = text.split('\n').filter((line) => line.startsWith(`${name} `))
  expect(lines).toHaveLength(1)
  return Number(lines[0].slice(name.length))
}

/** Runs `action` while every worker except `activePid` is stopped with SIGSTOP. */
async function runOnWorker(server, activePid, action) {
  // A pooled keep-alive connection may belong to a frozen worker.
  globalAgent.destroy()
  const frozenPids = listWorkerPids(server).filter((pid) => pid !== activePid)
  for (const pid of frozenPids) process.kill(pid, 'SIGSTOP')
  try {
    await waitUntil(() => frozenPids.every(isStopped))
    return await action()
  } finally {
    for (const pid of frozenPids) process.kill(pid, 'SIGCONT')
  }
}

const isStopped = (pid) => execFileSync('ps', ['-o', 'stat=', '-p', `${pid}`]).includes('T')

async function visitOnEveryWorker(server, path, visitCount) {
  const visits = []
  for (const pid of listWorkerPids(server)) {
    const sendVisits = () => runConcurrently(visitCount, () => server.visit(path, NEW_CONNECTION))
    visits.push(...(await runOnWorker(server, pid, sendVisits)))
  }
  return visits
}

const REDIRECTS = 'surehop_redirects_total{outcome="active"}'

test('three workers keep the guarantees, aggregate their metrics, and store every click', async () => {
  const env = { SUREHOP_STORE: createSqliteUrl(), SUREHOP_RATE_LIMIT: '100/hour' }
  const server = await startTestServer({ ...env, SUREHOP_WORKERS: '3' })
  expect(listWorkerPids(server)).toHaveLength(3)
  expect(server.stdout().match(/listening on/g)).toHaveLength(1)

  const claim = (i) =>
    server.create({ url: `${OLD_URL}/${i}`, alias: 'menu' }, { connection: 'close' })
  expect(countOccurrences((await runConcurrently(50, claim)).map(({ status }) => status))).toEqual({
    201: 1,
    409: 49,
  })
  await visitOnEveryWorker(server, '/menu', 10)
  expect(await readMetric(server, 'surehop_lookups_total{tier="store"}')).toBeGreaterThanOrEqual(3)
  await server.api('PATCH', '/links/menu', { url: NEW_URL })
  const visits = await visitOnEveryWorker(server, '/menu', 10)
  expect(countOccurrences(visits.map(({ location }) => location))).toEqual({ [NEW_URL]: 30 })
  expect(await runConcurrently(4, () => readMetric(server, REDIRECTS))).toEqual([60, 60, 60, 60])
  const more = await runConcurrently(60, () =>
    server.create({ url: OLD_URL }, { connection: 'close' }),
  )
  expect(countOccurrences(more.map(({ status }) => status))).toEqual({ 201: 49, 429: 11 })

  await visitOnEveryWorker(server, '/menu', 10)
  expect(await server.stop()).toBe(0)
  const restarted = await startTestServer({ ...env, SUREHOP_RATE_LIMIT: 'off' })
  expect((await restarted.api('GET', '/links/menu')).json.clicks).toBe(90)
})

test('quantiles are not summed across workers', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '2' })
  const headers = { authorization: `Bearer ${TEST_ADMIN_KEY}` }
  const { text } = await sendRequest(server.url, 'GET', '/metrics', { headers })
  expect(text).toContain('nodejs_eventloop_utilization_histogram_count')
  expect(text).not.toContain('quantile=')
})

test('a worker that dies or gets SIGTERM is replaced, and no counter decreases', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '2' })
  await server.create({ url: OLD_URL, alias: 'menu' }, { connection: 'close' })
  await visitOnEveryWorker(server, '/menu', 10)
  expect(await readMetric(server, REDIRECTS)).toBe(20)

  for (const signal of ['SIGKILL', 'SIGTERM']) {
    const before = listWorkerPids(server)
    const started = server.stderr().match(/A worker has started/g)?.length ?? 0
    process.kill(Math.min(...before), signal)
    await waitUntil(() => server.stderr().match(/A worker has started/g)?.length > started)
    expect(listWorkerPids(server).filter((pid) => !before.includes(pid))).toHaveLength(1)
  }
  await runConcurrently(10, () => server.visit('/menu', NEW_CONNECTION))
  expect(await readMetric(server, REDIRECTS)).toBe(30)
  expect(await server.stop()).toBe(0)
})

test('a frozen worker takes no connection, and its death resets only those that it had', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '2' })
  const [firstPid] = listWorkerPids(server)
  const acceptedSocket = await runOnWorker(server, firstPid, async () => {
    const socket = await openSocket(server.url)
    socket.write(formatRequestHead('GET', '/healthz'))
    await once(socket, 'data')
    return socket
  })
  onTestFinished(() => acceptedSocket.destroy())

  process.kill(firstPid, 'SIGSTOP')
  await waitUntil(() => isStopped(firstPid))
  acceptedSocket.write(formatRequestHead('GET', '/healthz'))
  const responses = await runConcurrently(20, () => server.visit('/healthz', NEW_CONNECTION))
  expect(countOccurrences(responses.map(({ status }) => status))).toEqual({ 200: 20 })
  process.kill(firstPid, 'SIGKILL')
  await waitUntil(() => acceptedSocket.closed)
})

test('with port 0, the port stays the same after all workers die', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '2' })
  for (const pid of listWorkerPids(server)) process.kill(pid, 'SIGKILL')
  await waitUntil(() => server.stderr().match(/A worker has started/g)?.length === 2)
  expect((await server.visit('/healthz', NEW_CONNECTION)).status).toBe(200)
})

test('hot links cover all workers', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '2' })
  const codes = ['first', 'second']
  for (const alias of codes) await server.create({ url: OLD_URL, alias })
  for (const [index, pid] of listWorkerPids(server).entries()) {
    await runOnWorker(server, pid, () =>
      runConcurrently(20, () => server.visit(`/${codes[index]}`, NEW_CONNECTION)),
    )
  }
  const getHotLinks = async (limit) =>
    (await server.api('GET', `/hot-links?limit=${limit}`)).json.items
  await waitUntil(async () => (await getHotLinks(10)).length === 2)
  const hotLinks = await getHotLinks(10)
  expect(hotLinks.map(({ code }) => code).sort()).toEqual(codes)
  expect(hotLinks[0].share + hotLinks[1].share).toBeCloseTo(1)
  expect(await getHotLinks(1)).toHaveLength(1)
})

test('Ctrl-C, which reaches every process, lets a request finish', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '2' })
  const headers = {
    authorization: `Bearer ${TEST_ADMIN_KEY}`,
    'content-type': 'application/json',
    expect: '100-continue',
  }
  const slow = request(`${server.url}/api/v1/links`, { method: 'POST', headers })
  await once(slow, 'continue')
  const workers = listWorkerPids(server)
  const stopped = server.stop('SIGINT')
  for (const pid of workers) process.kill(pid, 'SIGINT')
  await waitUntil(() => server.stderr().includes('Stopping'))
  const [response] = await once(slow.end(JSON.stringify({ url: OLD_URL })), 'response')
  expect([response.resume().statusCode, await stopped]).toEqual([201, 0])
})

test('a replacement worker that never becomes ready does not delay shutdown', async () => {
  const cwd = createTestDirectory()
  const stall =
    "if (existsSync('stall')) { console.error('stalled'); await new Promise(() => setInterval(() => {}, 1_000)) }"
  writeFileSync(
    join(cwd, 'surehop.config.mjs'),
    `import { existsSync } from 'node:fs'\n${stall}\nexport default {}`,
  )
  const server = await startTestServer({ SUREHOP_WORKERS: '2' }, { cwd })
  writeFileSync(join(cwd, 'stall'), '')
  process.kill(listWorkerPids(server)[0], 'SIGKILL')
  await waitUntil(() => server.stderr().includes('stalled'))
  expect(await server.stop()).toBe(0)
})

test('Ctrl-C while the workers start is a clean stop', async () => {
  const cwd = createTestDirectory()
  // The second worker never installs its signal handlers.
  writeFileSync(
    join(cwd, 'surehop.config.mjs'),
    `import cluster from 'node:cluster'
    if (cluster.worker?.id === 2) {
      console.log('stalled')
      await new Promise(() => setInterval(() => {}, 1_000))
    }
    export default {}`,
  )
  const env = { SUREHOP_WORKERS: '2', SUREHOP_PORT: '0' }
  const server = await closeAfterTest(
    startNode([SUREHOP_BIN, 'serve'], { env, cwd, ready: /stalled/ }),
  )
  const workers = listWorkerPids(server)
  const stopped = server.stop('SIGINT')
  for (const pid of workers) process.kill(pid, 'SIGINT')
  expect(await stopped).toBe(0)
  expect(server.stderr()).not.toContain('unexpectedly')
})

test('Ctrl-C that ends a starting worker before it reaches the primary is a clean stop', async () => {
  const cwd = createTestDirectory()
  writeFileSync(
    join(cwd, 'surehop.config.mjs'),
    `import cluster from 'node:cluster'
    if (cluster.isWorker) process.kill(process.pid, 'SIGINT')
    export default {}`,
  )
  const env = { SUREHOP_WORKERS: '2', SUREHOP_PORT: '0' }
  const { code, stderr } = await runNode([SUREHOP_BIN, 'serve'], { env, cwd })
  expect([code, stderr]).toEqual([0, expect.stringContaining('Stopped.')])
})

test('the first key is shown once, and no worker outlives a primary that is killed', async () => {
  const env = { SUREHOP_ADMIN_KEY: undefined, SUREHOP_WORKERS: '2' }
  const server = await startTestServer(env, { cwd: createTestDirectory() })
  const keys = new Set(server.stdout().match(/surehop_\w+/g))
  expect(keys.size).toBe(1)
  expect((await createClient(server.url, [...keys][0]).create({ url: OLD_URL })).status).toBe(201)
  // The workers hold the primary's output open, so this resolves only once they have ended too.
  await server.stop('SIGKILL')
  await expect(server.visit('/healthz', NEW_CONNECTION)).rejects.toThrow('ECONNREFUSED')
})

test('a failed start reports its cause, once', async () => {
  const running = await startTestServer({ SUREHOP_STORE: 'memory:' })
  const env = { SUREHOP_STORE: createSqliteUrl(), SUREHOP_WORKERS: '3' }
  await expect(
    startTestServer({ ...env, SUREHOP_PORT: new URL(running.url).port }),
  ).rejects.toThrow(/code 1:\nCannot listen on [^\n]*the port is in use[^\n]*\n$/)
  await expect(startTestServer({ ...env, SUREHOP_STORE: 'memory:' })).rejects.toThrow(
    'SUREHOP_WORKERS: needs a store that several processes can share',
  )
})

test('with roles, one instance takes the writes and another the visits', async () => {
  const env = {
    SUREHOP_STORE: createSqliteUrl(),
    SUREHOP_PORT: '0',
    SUREHOP_ADMIN_KEY: TEST_ADMIN_KEY,
  }
  const api = await startTestServer({ ...env, SUREHOP_ROLE: 'api' })
  const options = { env, cwd: createTestDirectory(), ready: /listening on (\S+)\n/ }
  const { match } = await closeAfterTest(
    startNode([SUREHOP_BIN, 'serve', '--role', 'redirect'], options),
  )
  const redirects = { url: match[1], ...createClient(match[1]) }

  await api.create({ url: OLD_URL, alias: 'menu' })
  expect((await redirects.visit('/menu')).location).toBe(OLD_URL)
  await api.api('PATCH', '/links/menu', { url: NEW_URL })
  expect((await redirects.visit('/menu')).location).toBe(NEW_URL)

  const rejected = [api.visit('/menu'), redirects.create({ url: OLD_URL }), redirects.visit('/_/')]
  for (const { status, json } of await Promise.all(rejected)) {
    expect([status, json.code]).toEqual([421, 'wrong-role'])
  }
  expect((await redirects.visit('/readyz')).status).toBe(200)
  expect(await readMetric(redirects, REDIRECTS)).toBe(2)
})
