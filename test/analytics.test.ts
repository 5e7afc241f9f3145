import { execFileSync } from 'node:child_process'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { countryDatabase } from '@surehop/adapters/geo'
import { redisClickStream } from '@surehop/adapters/redis'
import {
  findProgram,
  REPOSITORY,
  SUREHOP_BIN,
  startWorker,
  TEST_ADMIN_KEY,
} from '@surehop/testing/processes'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createCli } from '#support/cli'
import { runConcurrently } from '#support/faults'
import { BROWSER, createSqliteUrl, createTestDirectory, startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { closeAfterTest, createTestStore, describeWith, POSTGRES, REDIS } from '#support/servers'
import { NEW_URL, OLD_URL } from '#support/shortener'

const scrapeMetrics = (server, key = TEST_ADMIN_KEY) =>
  server.visit('/metrics', { authorization: `Bearer ${key}` })

test("countries come from a trusted proxy's header or else the bundled database, and reach the API and the command", async () => {
  const env = {
    SUREHOP_STORE: createSqliteUrl(),
    SUREHOP_TRUST_PROXY: '127.0.0.1',
    SUREHOP_COUNTRY_HEADER: 'CF-IPCountry',
  }
  const server = await startTestServer(env)
  await server.create({ url: OLD_URL, alias: 'menu' })
  // Only looked up in a file. Nothing is sent there.
  const forwarded = { 'x-forwarded-for': '193.0.6.139' }
  for (const headers of [
    forwarded,
    { ...forwarded, 'cf-ipcountry': 'jp' },
    { 'cf-ipcountry': '<b' },
  ]) {
    await server.visit('/menu', { ...BROWSER, ...headers })
  }
  const { json } = await server.api('GET', '/links/menu/stats?from=2020-01-01')
  expect(json.countries.map(({ name }) => name)).toEqual(['JP', 'NL', 'unknown'])
  expect((await (await server.as('eve')).api('GET', '/links/menu/stats')).status).toBe(404)
  expect((await createCli(env)('stats', 'menu', '--json')).json()).toEqual(json)
  expect((await createCli(env)('stats', 'menu')).stdout).toMatch(
    /^3 clicks by people.*Firefox +3\n$/s,
  )
  await expect(countryDatabase(SUREHOP_BIN)).rejects.toThrow('Cannot open the country database')
})

test('link settings over HTTP: previews, statuses and forwarded queries', async () => {
  const { create, visit } = await startTestServer({ SUREHOP_STORE: 'memory:' })
  await create({ url: OLD_URL, alias: 'once', maxClicks: 1 })
  const responses = [
    await visit('/once', BROWSER, 'HEAD'),
    await visit('/once', { 'user-agent': 'WhatsApp/2.23' }),
    await visit('/once'),
    await visit('/once'),
  ]
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 302, 410])
  expect(JSON.stringify(responses.slice(0, 2))).not.toContain('example.com')
  await create({
    url: 'https://example.com/?ref=owner#top',
    alias: 'perm',
    redirectStatus: 308,
    forwardQuery: true,
  })
  expect(await visit('/perm?ref=blog&Sales%20Region=north')).toMatchObject({
    status: 308,
    headers: {
      location: 'https://example.com/?ref=owner&Sales%20Region=north#top',
      'cache-control': 'private, max-age=90',
    },
  })
})

test('the blocklist file is reloaded when it changes, and an invalid one is ignored', async () => {
  const file = join(createTestDirectory(), 'hosts')
  const replaceFile = (text) => {
    writeFileSync(`${file}.new`, text)
    renameSync(`${file}.new`, file)
  }
  replaceFile(
    '\ufeffBlocked domains\r\n127.0.0.1 localhost\r\n0.0.0.0 a.test  B.test # ads\r\n\r\n*.zip\r\n||c.test^\r\n',
  )
  const server = await startTestServer({ SUREHOP_STORE: 'memory:', SUREHOP_BLOCKLIST: file })
  const getCreateStatus = async (host) => (await server.create({ url: `https://${host}/` })).status
  expect(
    await Promise.all(
      ['a.test', 'www.b.test', 'x.zip', 'c.test', 'x.domains', 'localhost'].map(getCreateStatus),
    ),
  ).toEqual([400, 400, 400, 400, 201, 201])

  await server.create({ url: OLD_URL, alias: 'menu' })
  await server.visit('/menu')
  replaceFile('example.com')
  await waitUntil(async () => (await server.visit('/menu')).status === 410)
  replaceFile(Buffer.from('\ufeffa.test\n', 'utf16le'))
  await waitUntil(() => server.stderr().includes('perhaps not UTF-8'))
  expect((await server.visit('/menu')).status).toBe(410)
  await expect(
    startTestServer({ SUREHOP_STORE: 'memory:', SUREHOP_BLOCKLIST: `${file}.missing` }),
  ).rejects.toThrow('SUREHOP_BLOCKLIST: cannot read')
})

test('an empty blocklist file or an error page keeps the last valid list, and comments clear it', async () => {
  const file = join(createTestDirectory(), 'hosts')
  writeFileSync(file, 'example.com\n')
  const env = { SUREHOP_STORE: 'memory:', SUREHOP_BLOCKLIST: file }
  const server = await startTestServer(env)
  const waitForMetric = (line) =>
    waitUntil(async () => (await scrapeMetrics(server)).text.includes(`\nsurehop_${line}\n`))
  await waitForMetric('blocklist_stale 0')

  const invalidContents = ['', '<html>\n<p>See status.lists.test for details</p>\n</html>']
  for (const [index, content] of invalidContents.entries()) {
    writeFileSync(`${file}.new`, content)
    renameSync(`${file}.new`, file)
    await waitForMetric(`events_total{type="blocklist-rejected"} ${index + 1}`)
    await waitForMetric('blocklist_stale 1')
    expect((await server.create({ url: OLD_URL })).json.code).toBe('blocked-url')
    await expect(startTestServer(env)).rejects.toThrow(/SUREHOP_BLOCKLIST: .* it is (empty|HTML)/)
  }
  expect(server.stderr()).toMatch(/"level":"error".*"event":"blocklist-rejected".*it is empty/)

  writeFileSync(file, '# none\n')
  await waitForMetric('blocklist_stale 0')
  expect((await server.create({ url: OLD_URL })).status).toBe(201)
})

test("the server reports visits that have CloudFront's User-Agent", async () => {
  const server = await startTestServer({ SUREHOP_STORE: 'memory:' })
  await server.create({ url: OLD_URL, alias: 'once', maxClicks: 1 })
  await server.visit('/once', { 'user-agent': 'curl/8.0.0' })
  expect((await scrapeMetrics(server)).text).toContain(
    'events_total{type="user-agent-replaced"} 0\n',
  )
  await runConcurrently(3, () => server.visit('/once', { 'user-agent': 'Amazon CloudFront' }))
  expect((await scrapeMetrics(server)).text).toContain(
    'events_total{type="user-agent-replaced"} 1\n',
  )
  await server.stop()
  expect(server.stderr().match(/"level":"warn".*user-agent-replaced.*AllViewer/g)).toHaveLength(1)
})

test('metrics need an admin key, count what happened, and do not grow with the links', async () => {
  const server = await startTestServer({
    SUREHOP_STORE: createSqliteUrl(),
    SUREHOP_RATE_LIMIT: '5/hour',
  })
  const { key } = (await server.api('POST', '/keys', { owner: 'ann' })).json
  expect([
    (await scrapeMetrics(server, 'wrong')).status,
    (await scrapeMetrics(server, key)).status,
  ]).toEqual([401, 403])
  const { results } = (
    await server.api('POST', '/links/bulk', { links: Array(50).fill({ url: NEW_URL }) })
  ).json
  for (const path of [
    ...results.map(({ link }) => `/${link.code}`),
    `/${results[0].link.code}`,
    '/nothing',
  ]) {
    await server.visit(path)
  }
  await waitUntil(async () =>
    (await scrapeMetrics(server)).text.includes('surehop_queue_depth{queue="clicks"} 0'),
  )
  expect((await server.api('GET', '/hot-links?limit=1')).json.items).toMatchObject([
    { code: results[0].link.code },
  ])
  await runConcurrently(3, () => server.create({ url: OLD_URL }))

  const { text } = await scrapeMetrics(server)
  const expected = [
    'redirects_total{outcome="active"} 51',
    'redirects_total{outcome="not-found"} 1',
    'lookups_total{tier="local"} 1',
    'limiter_refusals_total{limit="key"} 1',
    'store_seconds_count{operation="insert"}',
    'breaker_open{backend="store",name=""} 0',
  ]
  for (const line of expected) expect(text).toContain(`surehop_${line}`)
  expect(results.filter(({ link }) => text.includes(link.code))).toEqual([])
})

describeWith('promtool')('Prometheus', () => {
  test('accepts our metrics and rules, and each alert fires on series that we really export', async () => {
    const runPromtool = (args, input) =>
      execFileSync(findProgram('promtool'), args, { input, encoding: 'utf8' })
    const { text } = await scrapeMetrics(await startTestServer({ SUREHOP_STORE: 'memory:' }))
    runPromtool(
      ['check', 'metrics'],
      `${text
        .split('\n')
        .filter((line) => line.includes('surehop_'))
        .join('\n')}\n`,
    )

    const series = {
      surehop_hottest_link_share: '0.9x9',
      surehop_hottest_link_rate: '900x9',
      'surehop_breaker_open{backend="limiter"}': '1x9',
      'surehop_breaker_open{backend="store"}': '1x9',
      'surehop_click_lag_seconds{stage="buffer"}': '300x9',
      'surehop_clicks_dropped_total{from="totals"}': '0+5x9',
      surehop_blocklist_stale: '1x9',
      'surehop_events_total{type="user-agent-replaced"}': '0+1x9',
    }
    for (const name of Object.keys(series)) expect(text).toContain(`\n${name.split('{')[0]}`)
    const createAlertTest = (at, value) => ({
      expr: 'count(ALERTS{alertstate="firing"}) or vector(0)',
      eval_time: at,
      exp_samples: [{ labels: '{}', value }],
    })
    const file = join(createTestDirectory(), 'rules.json')
    const input_series = Object.entries(series).map(([name, values]) => ({ series: name, values }))
    writeFileSync(
      file,
      JSON.stringify({
        rule_files: [join(REPOSITORY, 'deploy/alerts.yml')],
        tests: [
          {
            interval: '1m',
            input_series,
            promql_expr_test: [createAlertTest('0m', 0), createAlertTest('5m', 7)],
          },
        ],
      }),
    )
    expect(runPromtool(['test', 'rules', file])).toContain('SUCCESS')
  })
})

describe.skipIf(!POSTGRES)('on Postgres', () => {
  test('each month is a partition, which retention drops whole', async () => {
    const { name, open } = createTestStore(POSTGRES)
    const { days } = (await open()).clicks
    await days.write(
      1,
      [21_915, 21_946].map((day) => ({ key: 'a', day, counts: '[]' })),
    )
    const pool = new pg.Pool({ connectionString: POSTGRES })
    onTestFinished(() => pool.end())
    const listPartitions = async () =>
      (
        await pool.query(
          `SELECT tablename FROM pg_tables WHERE schemaname = $1 AND tablename ~ 'days_\\d' ORDER BY 1`,
          [name],
        )
      ).rows.map((row) => row.tablename)
    expect(await listPartitions()).toEqual(['click_days_2030_01', 'click_days_2030_02'])
    await days.dropBefore(721)
    expect(await listPartitions()).toEqual(['click_days_2030_02'])
  })
})

describe.skipIf(!POSTGRES || !REDIS)('the click stream', () => {
  test('counts each click once, through a repeated batch and a worker killed in the middle of one', async () => {
    const database = createTestStore(POSTGRES)
    const env = { SUREHOP_STORE: database.url, SUREHOP_CLICKS: createTestStore(REDIS).url }
    const startTestWorker = () => closeAfterTest(startWorker(env))
    const server = await startTestServer(env)
    await server.create({ url: OLD_URL, alias: 'menu' })
    await runConcurrently(40, () => server.visit('/menu'))
    const stream = await closeAfterTest(
      redisClickStream(env.SUREHOP_CLICKS, (await database.open()).clicks),
    )
    await waitUntil(async () => (await scrapeMetrics(server)).text.includes('{queue="clicks"} 0'))
    await runConcurrently(2, () =>
      stream.write({
        writer: 'retrying',
        sequence: 1,
        links: [{ key: 'menu', clicks: 0, botClicks: 7 }],
      }),
    )
    expect((await scrapeMetrics(server)).text).toMatch(/queue="click_stream"} [34]/)

    // The worker's write waits for this lock, and commits after the worker is killed, unacknowledged.
    const lockHolder = new pg.Client(POSTGRES)
    await lockHolder.connect()
    onTestFinished(() => lockHolder.end())
    await lockHolder.query(`BEGIN; LOCK ${database.name}.click_totals IN SHARE MODE`)
    const killedWorker = await startTestWorker()
    await waitUntil(
      async () =>
        (
          await lockHolder.query(
            `SELECT FROM pg_locks WHERE NOT granted AND relation = '${database.name}.click_totals'::regclass`,
          )
        ).rowCount > 0,
    )
    await killedWorker.stop('SIGKILL')
    await lockHolder.query('COMMIT')

    const workers = await runConcurrently(2, startTestWorker)
    await runConcurrently(10, () => server.visit('/menu'))
    await server.stop()
    await waitUntil(async () => (await stream.backlog()).batches === 0)
    expect(await runConcurrently(2, (i) => workers[i].stop())).toEqual([0, 0])
    expect((await createCli(env)('stats', 'menu', '--json')).json()).toMatchObject({
      clicks: 50,
      botClicks: 7,
      browsers: [{ name: 'Firefox', clicks: 50 }],
    })
  })
})
