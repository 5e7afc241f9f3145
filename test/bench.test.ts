// These tests are about the command and its checks. None of them asserts a speed.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { startPostgres } from '@surehop/testing/databases'
import { REPOSITORY, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { Client } from 'pg'
import { expect, test, vi } from 'vitest'
import { runNode } from '#support/cli'
import { createTestDirectory, startTestServer } from '#support/http'
import { closeAfterTest, describeWith } from '#support/servers'

// The command does a fixed amount of seeding and warm-up, which takes longer on a busy machine.
const TEST_TIMEOUT_MS = 300_000
vi.setConfig({ testTimeout: TEST_TIMEOUT_MS })

function runBench(...args) {
  const html = join(createTestDirectory(), 'bench.html')
  const argv = [join(REPOSITORY, 'packages/bench/dist/main.js'), ...args, '--html', html, '--json']
  const running = runNode(argv)
  const completion = running.then((result) => ({
    ...result,
    readHtml: () => readFileSync(html, 'utf8'),
  }))
  return Object.assign(completion, { child: running.child })
}

function writeTempFile(name, text) {
  const path = join(createTestDirectory(), name)
  writeFileSync(path, text)
  return path
}

function writeConfig(adapters) {
  const memory = pathToFileURL(join(REPOSITORY, 'dist/memory.js'))
  const text = `import { memoryStore } from '${memory}'\nconst store = memoryStore()\nexport default ${adapters}`
  return writeTempFile('surehop.config.mjs', text)
}

const listProblems = ({ scenarios }) =>
  scenarios.flatMap(({ results }) =>
    results.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`)),
  )

test('a run prints the stores table first, and can be compared with an earlier one', async () => {
  const first = await runBench('^store-(read|create)-50$')
  expect(first.code, first.stderr).toBe(0)
  const sqlite = first.json().stores.find(({ name }) => name === 'SQLite')
  expect(sqlite.spansHosts).toBe(false)
  expect(sqlite.bytesPerLink).toBeGreaterThan(100)
  expect(first.stderr.indexOf('bytes a link')).toBeLessThan(first.stderr.indexOf('p99'))
  expect(first.readHtml()).toContain('store-create-50')

  const second = await runBench(
    '^store-read-50$',
    '--compare',
    writeTempFile('old.json', first.stdout),
  )
  expect(second.stderr).toMatch(/Changes since[\s\S]*store-read-50/)
})

test('an adapter that drops writes or repeats codes fails the run', async () => {
  const config = writeConfig(`{
    store: { ...store, insert: async (links) => links[0].owner === 'bench' ? store.insert(links) : links.map(() => true) },
    codes: { next: () => 'same' },
  }`)
  const { code, json } = await runBench('^store-create-1$', '^codes-1$', '--config', config)
  expect(code).toBe(1)
  expect(listProblems(json())).toEqual([
    expect.stringMatching(/^Your store: \d+ of \d+ created links are lost/),
    expect.stringMatching(/^Your generator: 4999 of 5000 codes were duplicates/),
  ])
})

test('--url measures a running server, and detects its lost clicks', async () => {
  const clicks = '{ write: async () => {}, totals: store.clicks.totals }'
  const cwd = join(writeConfig(`{ store, clicks: ${clicks} }`), '..')
  const server = await startTestServer({}, { cwd })
  const { code, json, stdout, readHtml } = await runBench(
    'redirect',
    '--url',
    server.url,
    '--key',
    TEST_ADMIN_KEY,
  )
  expect(code).toBe(1)
  expect(listProblems(json())).toEqual([
    expect.stringMatching(/: 0 clicks stored for \d+ redirects$/),
  ])
  expect(stdout + readHtml()).not.toContain(TEST_ADMIN_KEY)
})

describeWith('postgres')('with --database', () => {
  async function listSchemas(url) {
    const client = new Client(url)
    await client.connect()
    const result = await client.query(
      "SELECT nspname FROM pg_namespace WHERE nspname LIKE 'surehop%'",
    )
    await client.end()
    return result.rows
  }

  test('only the naive design assigns an alias twice, and an interrupt leaves no schema', async () => {
    const { url } = await closeAfterTest(startPostgres())
    const completed = await runBench('race-alias', '--database', url)
    const [naive, fixed] = completed.json().scenarios[0].results
    expect(completed.code).toBe(0)
    expect(naive.wrong).toBeGreaterThan(0)
    expect(fixed.wrong).toBe(0)
    expect(completed.stdout + completed.stderr + completed.readHtml()).not.toContain(
      new URL(url).password,
    )
    expect(await listSchemas(url)).toEqual([])

    const interrupted = runBench('^race', '--full', '--database', url)
    await expect.poll(() => listSchemas(url), { timeout: TEST_TIMEOUT_MS }).not.toEqual([])
    interrupted.child.kill('SIGINT')
    expect((await interrupted).code).toBe(130)
    expect(await listSchemas(url)).toEqual([])
  })
})

test.each([
  [['nothing-like-it'], /No scenario matches "nothing-like-it"\. There are: store-read-50/],
  [['('], /not a regular expression/],
  [
    ['--database', 'mysql://user:secret@db'],
    /^error: --database takes a postgres:\/\/ or redis:\/\/ URL\n$/,
  ],
  [
    ['--url', 'http://user:secret@127.0.0.1/'],
    /^error: --url cannot contain a user name or password\n$/,
  ],
  [['--config', 'missing.js'], /there is no file .*missing\.js/],
  [['--compare', 'missing.json'], /missing\.json/],
])('%j is rejected before anything is measured', async (args, message) => {
  const { code, stdout, stderr } = await runBench(...args)
  expect(code).toBe(2)
  expect(stderr).toMatch(message)
  expect(stdout).toBe('')
})
