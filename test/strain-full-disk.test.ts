// Real servers whose disk fills up. The disk is a small tmpfs, or failing that a limit on file size.

import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startPostgres, startRedis } from '@surehop/testing/databases'
import {
  cleanAtExit,
  createCleanEnvironment,
  describeMissingProgram,
  findProgram,
  SUREHOP_BIN,
  TEST_ADMIN_KEY,
} from '@surehop/testing/processes'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createClient, createTestDirectory, startTestServer } from '#support/http'
import { startLoad, waitUntil } from '#support/load'
import { closeAfterTest } from '#support/servers'
import { OLD_URL } from '#support/shortener'

const NO_MOUNT = 'This needs the right to mount a tmpfs.'

function mountSmallDisk(megabytes) {
  const path = createTestDirectory()
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', path])
  if (mount.status !== 0) return undefined
  onTestFinished(cleanAtExit(() => execFileSync('umount', ['--lazy', path])))
  const fillerPath = join(path, 'ballast')
  return {
    path,
    fill() {
      expect(() => writeFileSync(fillerPath, Buffer.alloc(megabytes << 20))).toThrow('ENOSPC')
    },
    free: () => rmSync(fillerPath),
  }
}

function createFileSizeLimit() {
  if (!findProgram('prlimit')) return undefined
  const setFileSizeLimit = (pid, bytes) =>
    execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
  return {
    path: createTestDirectory(),
    fill: (pid) => setFileSizeLimit(pid, 0),
    free: (pid) => setFileSizeLimit(pid, 'unlimited'),
  }
}

/** Creates links until one is rejected. A database may have free space inside its files. */
function createUntilRejected(server, acknowledged = []) {
  const large = { url: `${OLD_URL}/${'x'.repeat(8_000)}` }
  async function create() {
    const response = await server.create(large)
    if (response.status !== 201) return response
    acknowledged.push(response.json)
  }
  return vi.waitUntil(create, { timeout: 40_000, interval: 1 })
}

test('a start on a full disk reports the cause, and succeeds once space is free', async ({
  skip,
}) => {
  const disk = mountSmallDisk(16)
  skip(!disk, NO_MOUNT)
  const env = { SUREHOP_STORE: `sqlite:${join(disk.path, 'links.db')}` }
  const first = await startTestServer(env)
  await first.create({ url: OLD_URL, alias: 'menu' })
  await first.stop()
  disk.fill()
  await expect(startTestServer(env)).rejects.toThrow(/Cannot open .*links.db: The disk is full/)
  disk.free()
  expect((await (await startTestServer(env)).visit('/menu')).location).toBe(OLD_URL)
})

for (const [kind, makeDisk, reason, detail, cause] of [
  ['a full disk', () => mountSmallDisk(16), NO_MOUNT, 'disk is full', 'database or disk is full'],
  ['a limit on file size', createFileSizeLimit, 'This needs prlimit.', 'store', 'disk I/O error'],
]) {
  test(`SQLite at ${kind}: writes get 503, redirects continue, and nothing is lost`, async ({
    skip,
  }) => {
    const disk = makeDisk()
    skip(!disk, reason)
    const env = { SUREHOP_STORE: `sqlite:${join(disk.path, 'links.db')}` }
    const server = await startTestServer(env)
    const acknowledged = await runConcurrently(20, async (i) => {
      return (await server.create({ url: `${OLD_URL}/${i}` })).json
    })
    const [hot] = acknowledged

    disk.fill(server.child.pid)
    expect(await createUntilRejected(server, acknowledged)).toMatchObject({
      status: 503,
      headers: { 'retry-after': '1' },
      json: { code: 'store-unavailable', detail: expect.stringContaining(detail) },
    })
    await waitUntil(() => server.stderr().includes(cause))
    let clicks = 0
    await waitUntil(async () => {
      expect((await server.visit(`/${hot.code}`)).location).toBe(hot.url)
      clicks++
      await createUntilRejected(server, acknowledged)
      return ['clicks-delayed', 'limiter-outage'].every((event) => server.stderr().includes(event))
    })
    expect((await server.visit(`/${acknowledged[1].code}`)).status).toBe(302)
    expect((await server.visit('/unknown')).status).toBe(404)

    disk.free(server.child.pid)
    await waitUntil(async () => {
      expect((await server.create({ url: OLD_URL })).status).toBe(201)
      return server.stderr().includes('limiter-recovered')
    })
    const freshServer = await startTestServer(env)
    const getStoredClicks = async () =>
      (await freshServer.api('GET', `/links/${hot.code}`)).json.clicks
    await waitUntil(async () => (await getStoredClicks()) >= clicks)
    await server.stop('SIGKILL')
    expect(await getStoredClicks()).toBe(clicks)
    for (const { code, url } of acknowledged) {
      expect((await freshServer.visit(`/${code}`)).location).toBe(url)
    }
  })

  test(`a log at ${kind} blocks no request, and resumes with complete lines`, async ({ skip }) => {
    const disk = makeDisk()
    skip(!disk, reason)
    const path = join(disk.path, 'log')
    const file = openSync(path, 'a')
    const server = await startServerLoggingTo(file)
    closeSync(file)
    disk.fill(server.pid)
    await runConcurrently(100, async () =>
      expect((await server.create({ url: OLD_URL })).status).toBe(201),
    )
    expect(countLoggedCreates(readFileSync(path, 'utf8'))).toBeLessThan(100)
    disk.free(server.pid)
    await waitUntil(() => countLoggedCreates(readFileSync(path, 'utf8')) === 100)
  })
}

const countLoggedCreates = (log) =>
  log
    .split('\n')
    .slice(0, -1)
    .filter((line) => JSON.parse(line).operation === 'createLink').length

async function startServerLoggingTo(file) {
  const env = {
    ...createCleanEnvironment(),
    SUREHOP_PORT: '0',
    SUREHOP_STORE: 'memory:',
    SUREHOP_ADMIN_KEY: TEST_ADMIN_KEY,
    SUREHOP_LOG_LEVEL: 'debug',
  }
  const options = { env, cwd: createTestDirectory(), stdio: ['ignore', 'pipe', file] }
  const child = spawn(process.execPath, [SUREHOP_BIN, 'serve'], options)
  onTestFinished(cleanAtExit(() => child.kill('SIGKILL')))
  let stdout = ''
  child.stdout.on('data', (text) => {
    stdout += text
  })
  const [, url] = await waitUntil(() => /listening on (\S+)\n/.exec(stdout))
  return { pid: child.pid, ...createClient(url) }
}

for (const [program, start, megabytes] of [
  ['postgres', startPostgres, 96],
  ['redis', startRedis, 16],
]) {
  test(`${program} on a full disk: writes get 503, redirects continue, and nothing is lost`, async ({
    skip,
  }) => {
    skip(describeMissingProgram(program) !== undefined, describeMissingProgram(program))
    const disk = mountSmallDisk(megabytes)
    skip(!disk, NO_MOUNT)
    vi.stubEnv('TMPDIR', disk.path)
    const database = await closeAfterTest(start().finally(vi.unstubAllEnvs))
    const startAnotherServer = () =>
      startTestServer({ SUREHOP_STORE: database.url, SUREHOP_RATE_LIMIT: '100000/s' })
    const server = await startAnotherServer()
    const load = await startLoad([server])
    await load.waitForCreates()

    disk.fill()
    expect((await createUntilRejected(server)).json.code).toBe('store-unavailable')
    await load.waitForVisits(100)
    disk.free()
    // Either database may have exited because it could not write its log.
    await database.kill()
    await database.start()
    await load.waitForCreates()
    await load.verify(startAnotherServer)
  })
}
