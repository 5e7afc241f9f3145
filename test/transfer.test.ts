import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createShortener, shuffledCodes } from '@surehop/core'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { createCli } from '#support/cli'
import {
  BROWSER,
  createClient,
  createSqliteUrl,
  createTestDirectory,
  startTestServer,
} from '#support/http'
import { createTestStore, describeEachDatabase } from '#support/servers'
import { NEW_URL, OLD_URL } from '#support/shortener'

const SITE = { baseUrl: 'https://go.example', domains: ['b.example'] }
const ENV = { SUREHOP_BASE_URL: SITE.baseUrl, SUREHOP_DOMAINS: 'b.example' }

async function createPopulatedStore() {
  const database = createTestStore('sqlite')
  const store = await database.open()
  let now = Date.parse('2024-05-06T07:08:09.123Z')
  const links = createShortener({
    store,
    ...SITE,
    clock: () => now++,
    codes: shuffledCodes({ store }),
  })
  const settings = [
    { alias: 'menu', title: '=cmd()|"a";@b\n', tags: ['-1', 'a|b', ' c'], owner: '+ann' },
    { alias: 'menu', domain: 'b.example', title: "'quoted' ", maxClicks: 2, fallbackUrl: NEW_URL },
    {
      alias: '-007',
      ttlSeconds: 60,
      forwardQuery: true,
      redirectStatus: 308,
      startsAt: '2020-01-01T00:00:00Z',
    },
    { alias: 'off' },
    { alias: 'gone' },
    { title: '<script>' },
  ]
  for (const fields of settings) await links.shorten(`${OLD_URL}?a=1,2#"`, fields)
  for (const host of ['go.example', 'b.example']) {
    await links.resolve('menu', { host, referrer: 'https://a.example/', country: 'FR' })
  }
  await links.resolve('menu', { userAgent: '' })
  await Promise.all([links.disable('off', { admin: true }), links.delete('gone')])
  const { key } = await links.keys.createFirstAdmin()
  await links.flush()
  return { key, links, surehop: createCli({ ...ENV, SUREHOP_STORE: database.url }) }
}

describeEachDatabase((newStore) => {
  test('a JSON Lines backup from SQLite is imported completely, twice, and exported unchanged', async () => {
    const { surehop, key, links: source } = await createPopulatedStore()
    const file = join(createTestDirectory(), 'backup.jsonl')
    await surehop('export', '-o', file)
    const database = newStore()
    const target = createCli({ SUREHOP_STORE: database.url })
    expect((await target('import', file, '--json')).json()).toMatchObject({
      imported: 6,
      refused: 0,
    })
    expect((await target('import', file, '--json')).json()).toMatchObject({
      imported: 0,
      unchanged: 6,
    })
    const parseEntries = (text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    const [before, after] = [
      parseEntries(readFileSync(file, 'utf8')),
      parseEntries((await target('export', '--json')).stdout),
    ]
    expect([after.length, after]).toEqual([before.length, expect.arrayContaining(before)])

    const store = await database.open()
    const links = createShortener({ store, ...SITE })
    expect(await links.stats('menu')).toEqual(await source.stats('menu'))
    expect([await links.resolve('gone'), (await links.keys.verify(key)).owner]).toEqual([
      { status: 'gone' },
      'admin',
    ])
    const request = { attempt: 0 }
    expect(await shuffledCodes({ store }).next(request)).toBe(
      (await surehop('shorten', OLD_URL, '--json', '--config', writeShuffledConfig())).json().code,
    )
  })
})

function writeShuffledConfig() {
  const file = join(createTestDirectory(), 'surehop.config.json')
  writeFileSync(file, '{"codes": "shuffled"}')
  return file
}

test('the CSV export starts no cell with a formula, and is imported without loss', async () => {
  const { surehop } = await createPopulatedStore()
  const { stdout } = await surehop('export')
  expect(
    parse(stdout)
      .flat()
      .filter((cell) => /^\s*[=+\-@]/.test(cell)),
  ).toEqual([])
  const file = join(createTestDirectory(), 'links.csv')
  writeFileSync(file, stdout)
  const target = createCli({ ...ENV, SUREHOP_STORE: createSqliteUrl() })
  expect((await target('import', file)).code).toBe(0)
  expect((await target('list', '--json')).json()).toEqual((await surehop('list', '--json')).json())
  expect((await target('export')).stdout).toBe(stdout)
})

test('a truncated backup is reported', async () => {
  const file = join(createTestDirectory(), 'cut.jsonl')
  writeFileSync(
    file,
    (await (await createPopulatedStore()).surehop('export', '--format', 'jsonl')).stdout
      .split('\n')
      .slice(0, 3)
      .join('\n'),
  )
  expect(await createCli({ SUREHOP_STORE: createSqliteUrl() })('import', file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Line 4: .*cut short/),
  })
})

test('over HTTP only an admin imports, and an owner exports only their own links', async () => {
  const server = await startTestServer({ SUREHOP_STORE: 'memory:' })
  const ann = await server.as('ann')
  const upload = (client, query, text) =>
    client.api('POST', `/imports${query}`, text, { 'content-type': 'text/csv' })
  expect((await upload(ann, '', `url\n${OLD_URL}`)).status).toBe(403)
  expect((await upload(server, '?dryRun=true', `code,url\nx,${OLD_URL}`)).json).toMatchObject({
    imported: 1,
    sample: [{ code: 'x' }],
  })
  expect((await server.visit('/x')).status).toBe(404)
  await upload(server, '?owner=ann', `code,url\na/b,${OLD_URL}`)
  await upload(server, '', `code,url\ny,${NEW_URL}`)
  expect((await upload(server, '', 'a,b\n'.repeat(500_000))).json).toMatchObject({
    status: 400,
    detail: expect.stringContaining('map=url='),
  })

  expect((await server.visit('/a/b')).location).toBe(OLD_URL)
  expect(parse((await ann.api('GET', '/export')).text, { columns: true })).toMatchObject([
    { code: 'a/b', clicks: '1' },
  ])
  expect((await ann.api('GET', '/links/a%2Fb/stats.csv')).text).toContain('browsers,Firefox,1')
  expect((await ann.api('GET', '/export?format=jsonl')).status).toBe(403)
})

test('each short domain has its own codes, and the root and unknown codes can redirect elsewhere', async () => {
  const { create, visit, api } = await startTestServer({
    ...ENV,
    SUREHOP_STORE: 'memory:',
    SUREHOP_ROOT_URL: 'https://example.com/home',
    SUREHOP_NOT_FOUND_URL: 'https://example.com/lost',
  })
  await create({ url: OLD_URL, alias: 'menu', domain: 'go.example' })
  expect((await create({ url: NEW_URL, alias: 'menu', domain: 'B.example' })).json).toMatchObject({
    domain: 'b.example',
    shortUrl: 'https://b.example/menu',
  })
  const getLocation = async (host, path = '/Menu') =>
    (await visit(path, { ...BROWSER, host })).location
  expect([
    await getLocation('B.example.:8080'),
    await getLocation('go.example'),
    await getLocation('other.example'),
  ]).toEqual([NEW_URL, OLD_URL, OLD_URL])
  expect([
    await getLocation('go.example', '/menu%3Fb.example'),
    await getLocation('b.example', '/?a'),
  ]).toEqual(['https://example.com/lost', 'https://example.com/home'])
  expect((await api('GET', '/links/menu/stats?domain=b.example')).json.clicks).toBe(1)
  expect((await create({ url: NEW_URL, reuse: true })).json.domain).toBeNull()
  for (const link of [{ url: OLD_URL, domain: 'c.example' }, { url: 'https://b.example/menu' }]) {
    expect((await create(link)).status).toBe(400)
  }
  await api('DELETE', '/links/menu?domain=b.example')
  expect([await getLocation('b.example'), await getLocation('go.example')]).toEqual([
    undefined,
    OLD_URL,
  ])
  await expect(
    startTestServer({
      ...ENV,
      SUREHOP_STORE: 'memory:',
      SUREHOP_NOT_FOUND_URL: 'https://b.example/x',
    }),
  ).rejects.toThrow('SUREHOP_NOT_FOUND_URL: points back')
})

test('the commands work alongside a running server, which sees each change immediately', async () => {
  const env = { SUREHOP_STORE: createSqliteUrl(), SUREHOP_BASE_URL: 'https://go.example' }
  const surehop = createCli(env)
  expect((await surehop('migrate')).stdout).toBe('The store is up to date.\n')
  const { visit, url } = await startTestServer(env)
  expect(
    (
      await surehop(
        'shorten',
        OLD_URL,
        '--alias',
        'menu',
        '--ttl',
        '2h',
        '--tags',
        'a, b',
        '--title',
        'T',
      )
    ).stdout,
  ).toBe('https://go.example/menu\n')
  expect((await visit('/menu')).location).toBe(OLD_URL)
  expect(
    (await surehop('edit', 'menu', '--url', NEW_URL, '--ttl', '', '--json')).json(),
  ).toMatchObject({ expiresAt: null, tags: ['a', 'b'], title: 'T' })
  expect((await visit('/menu')).location).toBe(NEW_URL)
  await surehop('disable', 'menu')
  expect((await visit('/menu')).status).toBe(410)
  expect((await surehop('list')).stdout).toMatch(
    /^Code +Clicks +Status.*\nmenu +\d +disabled .*\/new\n$/,
  )

  const admin = createClient(url, (await surehop('keys', 'create', '--admin')).stdout.trim())
  const [{ id }] = (await admin.api('GET', '/keys')).json.items
  expect((await surehop('keys')).stdout).toContain(id)
  await surehop('keys', 'revoke', id)
  expect((await admin.api('GET', '/keys')).status).toBe(401)

  expect((await surehop('delete', 'menu')).code).toBe(0)
  for (const [args, message] of [
    [['delete', 'menu'], 'no link with the code'],
    [['shorten', OLD_URL, '--max-clicks', 'ten'], 'maxClicks'],
    [['import', 'missing.csv'], 'Cannot read missing.csv'],
  ]) {
    expect(await surehop(...args)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  }
})

test('a mistyped store does not replace a backup with an empty one', async () => {
  const file = join(createTestDirectory(), 'backup.jsonl')
  writeFileSync(file, 'last night')
  const { code, stderr } = await createCli({ SUREHOP_STORE: createSqliteUrl() })(
    'export',
    '-o',
    file,
  )
  expect(code).not.toBe(0)
  expect(stderr).toContain('There is no store at')
  expect(readFileSync(file, 'utf8')).toBe('last night')
})

test('a row that would loop is rejected in our own CSV too', async () => {
  const file = join(createTestDirectory(), 'links.csv')
  writeFileSync(file, `code,url,ignoresCase,botClicks\nloop,${SITE.baseUrl}/loop,false,0\n`)
  const { stdout, stderr } = await createCli({ ...ENV, SUREHOP_STORE: createSqliteUrl() })(
    'import',
    file,
  )
  expect(stdout).toContain('Surehop CSV')
  expect(stderr).toContain('redirect loop')
})
