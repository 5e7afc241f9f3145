// `.ci/run` also runs every trap on every back end. These tests are about the command itself.

import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { REPOSITORY, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { expect, onTestFinished, test, vi } from 'vitest'
import { launchBrowser } from '#support/browser'
import { runNode } from '#support/cli'
import { createGate, runConcurrently } from '#support/faults'
import { createSqliteUrl, createTestDirectory, startTestServer } from '#support/http'
import { closeAfterTest, describeWith } from '#support/servers'
import { TRAPS } from '../packages/traps/src/lessons/all.ts'
import { readListings } from '../packages/traps/src/report/sources.ts'

const EXAMPLE = join(REPOSITORY, 'packages/traps/examples/surehop-http.mjs')

// One test runs 18 traps, which takes longer on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

/** Writes a target file that extends the example with `source`. */
function writeTarget(source) {
  const path = join(createTestDirectory(), 'target.mjs')
  writeFileSync(path, `export * from '${pathToFileURL(EXAMPLE)}'\n${source}`)
  return path
}

async function runTraps(args, env) {
  const directory = createTestDirectory()
  const jsonPath = join(directory, 'traps.json')
  const html = join(directory, 'traps.html')
  const argv = [
    join(REPOSITORY, 'packages/traps/dist/main.js'),
    ...args,
    '--json',
    jsonPath,
    '--html',
    html,
  ]
  const result = await runNode(argv, { env })
  const readTraps = () => JSON.parse(readFileSync(jsonPath)).traps
  const readVerdicts = () =>
    Object.fromEntries(
      readTraps().flatMap(({ name, variants }) => variants.map(({ held }) => [name, held])),
    )
  return { ...result, html, readTraps, readVerdicts }
}

test('every variant shows a screenful of code that is still in the repository', () => {
  for (const trap of TRAPS) {
    for (const { code } of trap.variants.flatMap((variant) => readListings(trap, variant))) {
      expect(code.split('\n').length, trap.name).toBeLessThan(42)
      expect(code).not.toMatch(/^import /m)
    }
  }
})

test('one trap prints its lesson, and a trap that needs Redis is skipped', async () => {
  const { code, stdout, readTraps } = await runTraps([
    'stale-redirect',
    'incr-expiry',
    '--backend',
    'sqlite',
    '--users',
    '20',
  ])
  expect(code).toBe(0)
  for (const text of [
    'Why it breaks',
    'env.cache.del(code)',
    'isUnchangedSince',
    'The rule',
    '2 of 2 naive designs failed as predicted',
    '1 trap skipped',
  ]) {
    expect(stdout).toContain(text)
  }
  const variants = [
    ['naive', false],
    ['partial', false],
    ['fixed', true],
  ].map(([kind, held]) => ({ kind, held, summary: expect.stringContaining('of 20') }))
  expect(readTraps()).toMatchObject([
    { name: 'stale-redirect', backend: 'sqlite+memory', variants },
    { name: 'incr-expiry', variants: [] },
  ])
})

test('a diagram shows a violation if and only if its design broke', async () => {
  const trapNames = TRAPS.map(({ name }) => name).filter((name) => name !== 'cleanup')
  const { code, html, readTraps } = await runTraps([
    ...trapNames,
    '--backend',
    'sqlite',
    '--users',
    '20',
  ])
  const diagrams = readFileSync(html, 'utf8').match(/<div class="diagram".*?<\/div><\/div>/g)
  expect([code, diagrams.map((diagram) => diagram.includes('step violation'))]).toEqual([
    0,
    readTraps().flatMap(({ variants }) => variants.map(({ held }) => !held)),
  ])
})

test('a target that never redirects is reported as a crashed race, not as stale', async () => {
  const target = join(createTestDirectory(), 'broken.mjs')
  writeFileSync(target, `export default { create: () => 'a', edit() {}, visit() {}, clicks() {} }`)
  const { code, stdout } = await runTraps(['stale-redirect', '--target', target])
  expect([code, stdout]).toEqual([1, expect.stringContaining('The race could not be run')])
})

test('without gates a naive design may hold, and the run still passes', async () => {
  const { code, readTraps } = await runTraps([
    'click-flush',
    '--free',
    '--variant',
    'naive',
    '--backend',
    'sqlite',
  ])
  expect([code, readTraps()[0].variants]).toMatchObject([
    0,
    [{ held: true, summary: expect.stringContaining('Broke in 0 of 10 runs') }],
  ])
})

test.each([
  [['nothing'], 'no trap "nothing"'],
  [['--variant', 'x'], 'no variant "x"'],
  [['--users', '3'], 'from 20 to 500'],
  [['--target', 'missing.mjs'], 'missing.mjs'],
])('rejects %j', async (args, message) =>
  expect(await runTraps(args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) }),
)

/** Target code that waits until no server has buffered clicks. */
const FLUSH_SOURCE = `
export async function flush() {
  const headers = { authorization: 'Bearer ' + process.env.TARGET_KEY }
  for (const url of process.env.TARGET_URL.split(',')) {
    const readMetrics = () => fetch(url + '/metrics', { headers }).then((res) => res.text())
    while (!(await readMetrics()).includes('surehop_queue_depth{queue="clicks"} 0\\n')) {
      await new Promise((resolve) => setTimeout(resolve, 20))
    }
  }
}`

/** Stops the clock by which `hot-counter` times a redirect, so that machine load cannot fail it. */
const STOP_CLOCK_SOURCE = 'performance.now = () => 0'

test('two Surehop servers pass every trap that can run against a target', async () => {
  const env = { SUREHOP_STORE: createSqliteUrl() }
  const servers = await runConcurrently(2, () => startTestServer(env))
  const target = writeTarget(`${FLUSH_SOURCE}\n${STOP_CLOCK_SOURCE}`)
  const { code, stdout } = await runTraps(['--target', target], {
    TARGET_URL: servers.map(({ url }) => url).join(),
    TARGET_KEY: TEST_ADMIN_KEY,
  })
  expect([code, stdout]).toEqual([0, expect.stringContaining('8 of 8 traps passed')])
})

/** Target code that labels the requests of one event loop turn with a batch id and their count. */
const LABEL_BATCHES_SOURCE = `
const realFetch = fetch
let openBatch
globalThis.fetch = async (url, options) => {
  const batch = (openBatch ??= { id: crypto.randomUUID(), size: 0 })
  batch.size++
  await new Promise(setImmediate)
  if (openBatch === batch) openBatch = undefined
  const headers = { ...options.headers, 'batch-id': batch.id, 'batch-size': batch.size }
  return realFetch(url, { ...options, headers })
}`

/** Starts a shortener in which all requests of a batch read before any of them writes. */
async function startNaiveServer() {
  const links = new Map()
  const cache = new Map()
  const barriers = new Map()

  function waitForBatch({ headers }) {
    const barrier = barriers.getOrInsert(headers['batch-id'], { ...createGate(), arrivedCount: 0 })
    barrier.arrivedCount++
    if (barrier.arrivedCount === Number(headers['batch-size'])) barrier.open()
    return barrier.opened
  }

  const server = createServer(async (req, res) => {
    const code = req.url.split('/').at(-1)
    const reply = (status, body) => res.writeHead(status).end(JSON.stringify(body))
    if (req.method === 'POST') {
      const { url, alias = `${5_000 + links.size}`, maxClicks } = await json(req)
      const isTaken = links.has(alias)
      await waitForBatch(req)
      if (isTaken) return reply(409, {})
      links.set(alias, { code: alias, url, maxClicks, clicks: 0 })
      return reply(201, links.get(alias))
    }
    const link = links.get(code)
    if (req.method === 'PATCH') Object.assign(link, await json(req))
    const { clicks, maxClicks } = link
    await waitForBatch(req)
    if (req.url.startsWith('/api')) return reply(200, link)
    if (clicks >= maxClicks) return reply(410, {})
    link.clicks = clicks + 1
    res.writeHead(301, { location: cache.getOrInsert(code, link.url) }).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close())
  return `http://127.0.0.1:${server.address().port}`
}

test('a naive server fails every trap that it supports', async () => {
  const target = writeTarget(`${LABEL_BATCHES_SOURCE}
export const supports = ['alias', 'maxClicks']
export const flush = () => {}`)
  const { code, readVerdicts } = await runTraps(['--target', target], {
    TARGET_URL: await startNaiveServer(),
  })
  const expectedFailures = [
    'id-collision',
    'stale-redirect',
    'hot-counter',
    'alias-race',
    'cached-301',
    'second-instance',
    'click-limit',
  ]
  expect([code, readVerdicts()]).toEqual([
    1,
    Object.fromEntries(expectedFailures.map((name) => [name, false])),
  ])
})

describeWith('chromium')('the report', () => {
  test('loads nothing else, fits a phone, and steps through a race to its violation', async () => {
    const { html } = await runTraps(['alias-race', '--backend', 'sqlite'])
    const page = await (await closeAfterTest(launchBrowser())).newPage({
      viewport: { width: 375, height: 700 },
    })
    const requests = []
    page.on('request', (request) => requests.push(request.url()))
    await page.goto(pathToFileURL(html).href)
    const getVisibleSteps = () => page.locator('.step:visible').allTextContents()
    expect(await getVisibleSteps()).toEqual([expect.stringContaining('claims sale-')])
    await page.getByRole('button', { name: 'Next step' }).click()
    expect(await getVisibleSteps()).toHaveLength(2)
    await page.getByRole('button', { name: 'To the violation' }).click()
    expect(await page.locator('.step.current.violation').textContent()).toContain(
      'is redirected to /page-',
    )
    await page.getByLabel('Design').selectOption({ index: 1 })
    await page.getByRole('button', { name: 'To the end' }).click()
    expect(await page.locator('.violation:visible').count()).toBe(0)
    expect([requests.length, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
      1, 375,
    ])
  })
})
