import { startServer } from '@surehop/testing/processes'
import { afterAll, describe, expect, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { BROWSER, createClient, sendRequest, startTestServer } from '#support/http'
import { NEW_URL, OLD_URL } from '#support/shortener'

const server = await startServer({ SUREHOP_STORE: 'memory:', SUREHOP_RATE_LIMIT: 'off' })
afterAll(() => server.stop())
const admin = createClient(server.url)
const { api, create, visit } = admin
await create({ url: OLD_URL, alias: 'menu' })

describe('redirects', () => {
  test.each([
    'https://example.com/my%20file.pdf',
    'https://example.com/find?red+blue',
    'https://example.com/?preview#top',
    `https://example.com/d#${'a'.repeat(20_000)}`,
  ])('Location %# is byte for byte the destination', async (url) => {
    const { code } = (await create({ url })).json
    expect(await visit(`/${code}`)).toMatchObject({
      status: 302,
      headers: { location: url, 'cache-control': 'no-store' },
    })
  })

  test('Location is ASCII', async () => {
    const { code } = (await create({ url: 'https://bücher.example/ü' })).json
    expect((await visit(`/${code}`)).location).toBe('https://xn--bcher-kva.example/%C3%BC')
  })

  test.each([
    '/Menu',
    '/menu/',
    '/menu.',
    '/menu?fbclid=x',
    '/menu%20',
    '/%6denu',
    '/menu?a=%',
    'http://go.example/menu',
  ])('%s finds the alias', async (path) => expect((await visit(path)).location).toBe(OLD_URL))

  test('a malformed path does not affect concurrent requests', async () => {
    const paths = [
      '/%',
      '/menu',
      '/%00',
      '/Menu',
      '/%ed%a0%80',
      `/${'x'.repeat(9_000)}`,
      '//',
      '/api/v1/links/%',
    ]
    const responses = await runConcurrently(paths.length, (i) => visit(paths[i]))
    expect(responses.map((response) => response.status)).toEqual([
      400, 302, 404, 302, 400, 404, 404, 400,
    ])
  })

  test('counts people and bots, whatever their Referer, and not HEAD', async () => {
    const { code } = (await create({ url: OLD_URL })).json
    for (const referer of ['x'.repeat(4_000), 'http://[', '%']) {
      expect((await visit(`/${code}`, { ...BROWSER, referer })).status).toBe(302)
    }
    await visit(`/${code}`, { 'user-agent': 'curl/8.5.0' })
    expect(await visit(`/${code}`, BROWSER, 'HEAD')).toMatchObject({
      status: 302,
      location: OLD_URL,
    })
    expect((await api('GET', `/links/${code}`)).json).toMatchObject({ clicks: 3, botClicks: 1 })
  })

  test('a browser gets a page that echoes nothing from the request, and an API client gets a problem document', async () => {
    const page = await visit('/%3Cscript%3E')
    expect(page).toMatchObject({
      status: 404,
      text: expect.stringContaining('<h1>This link does not exist'),
    })
    expect(page.text).not.toContain('script')
    const { headers, json } = await visit('/nothing', {})
    expect([headers['content-type'], json.code]).toEqual(['application/problem+json', 'not-found'])
    expect((await visit('/menu', {}, 'POST')).status).toBe(405)
  })
})

describe('links', () => {
  test('create, repeat, edit, disable, enable and delete', async () => {
    const ann = await admin.as('ann')
    const created = await ann.create({ url: OLD_URL, alias: 'Tour' }, { host: 'evil.example' })
    expect(created).toMatchObject({
      status: 201,
      json: { code: 'tour', shortUrl: `${server.url}/tour`, owner: 'ann' },
    })
    expect(await ann.create({ url: OLD_URL, alias: 'tour' })).toMatchObject({
      status: 200,
      json: created.json,
    })
    await ann.api('PATCH', '/links/TOUR', { url: NEW_URL, disabled: true })
    expect((await visit('/tour')).status).toBe(410)
    await ann.api('PATCH', '/links/tour', { disabled: false })
    expect((await visit('/tour')).location).toBe(NEW_URL)
    expect((await ann.api('DELETE', '/links/tour')).status).toBe(204)
    expect([
      (await visit('/tour')).status,
      (await ann.create({ url: OLD_URL, alias: 'tour' })).status,
    ]).toEqual([410, 409])
  })

  test("another owner's link is 404, and a team shares its links", async () => {
    const [bob, teammate, eve] = [
      await admin.as('bob'),
      await admin.as('bob'),
      await admin.as('eve'),
    ]
    const { code } = (await bob.create({ url: OLD_URL })).json
    for (const [method, body] of [['GET'], ['PATCH', { url: NEW_URL }], ['DELETE']]) {
      expect((await eve.api(method, `/links/${code}`, body)).status).toBe(404)
    }
    expect((await eve.api('GET', '/links')).json.items).toEqual([])
    expect((await eve.api('GET', '/links?owner=bob')).status).toBe(403)
    expect((await teammate.api('GET', '/links?limit=1&q=OLD&cursor=')).json).toMatchObject({
      items: [{ code }],
      nextCursor: null,
    })
  })

  test('bulk results are in request order', async () => {
    const { json } = await api('POST', '/links/bulk', {
      links: [{ url: NEW_URL }, { url: 'no' }, { url: NEW_URL, alias: 'menu' }, 7],
    })
    expect(json.results.map(({ link, error }) => link?.url ?? error.code)).toEqual([
      NEW_URL,
      'invalid-url',
      'alias-taken',
      'invalid-request',
    ])
  })

  test.each([
    ['POST', '/links', '{"url": ', 400, 'invalid-request', 'not valid JSON'],
    [
      'POST',
      '/links',
      Buffer.from('{"url": "https://example.com/\xfc"}', 'latin1'),
      400,
      'invalid-request',
      'not UTF-8',
    ],
    ['POST', '/links', '[]', 400, 'invalid-request', 'expected object'],
    ['POST', '/links', 'null', 400, 'invalid-request', 'expected object'],
    ['POST', '/links', {}, 400, 'invalid-request', 'url: is required'],
    ['POST', '/links', { url: 5 }, 400, 'invalid-request', 'url: expected string'],
    [
      'POST',
      '/links',
      { url: OLD_URL, owner: 'eve' },
      400,
      'invalid-request',
      'unknown field "owner"',
    ],
    ['POST', '/links', { url: OLD_URL, alias: 'sale?v=2' }, 400, 'invalid-alias', '3 to 30'],
    ['POST', '/links', { url: OLD_URL, alias: 'admin' }, 400, 'invalid-alias', 'reserved'],
    ['POST', '/links', { url: 'x'.repeat(263_000) }, 413, 'too-large', '256 KiB'],
    [
      'POST',
      '/links/bulk',
      { links: Array(1_001).fill({ url: OLD_URL }) },
      400,
      'invalid-request',
      '1000',
    ],
    ['PATCH', '/links/menu', { url: `${server.url}/other` }, 400, 'invalid-url', 'loop'],
    ['PUT', '/links/menu', {}, 405, 'method-not-allowed', 'GET, PATCH, DELETE'],
    ['GET', '/links?limit=lots', undefined, 400, 'invalid-request', 'limit'],
    ['GET', '/links?admin=true', undefined, 400, 'invalid-request', 'unknown parameter "admin"'],
    ['GET', '/links?q=%00', undefined, 400, 'invalid-request', 'q'],
    ['GET', '/links/%00', undefined, 404, 'not-found', 'no link'],
    ['GET', '/nothing', undefined, 404, 'not-found', 'no such route'],
  ])(
    '%s %s, case %#, is rejected with its cause',
    async (method, path, body, status, code, detail) => {
      const problem = { status, code, detail: expect.stringContaining(detail) }
      expect(await api(method, path, body)).toMatchObject({ status, json: problem })
    },
  )
})

describe('keys', () => {
  test('a missing or wrong key is 401, and a missing scope 403', async () => {
    expect((await createClient(server.url, '').create({ url: OLD_URL })).json.detail).toContain(
      'Authorization: Bearer',
    )
    expect((await createClient(server.url, 'wrong').create({ url: OLD_URL })).status).toBe(401)
    const reader = await admin.as('ann', ['read'])
    expect((await reader.create({ url: OLD_URL })).json).toMatchObject({
      status: 403,
      detail: 'This needs the scope "create".',
    })
    expect((await (await admin.as('ann')).api('GET', '/keys')).status).toBe(403)
  })

  test('a key is shown once, and stops working when revoked', async () => {
    const { id, key } = (await api('POST', '/keys', { owner: 'ann', name: 'ci' })).json
    const listed = await api('GET', '/keys')
    expect(listed.json.items[0]).toMatchObject({
      id,
      name: 'ci',
      scopes: ['read', 'create', 'manage'],
    })
    expect(listed.text).not.toContain(key)
    expect((await createClient(server.url, key).api('GET', '/links')).status).toBe(200)
    expect((await api('DELETE', `/keys/${id}`)).status).toBe(204)
    expect((await createClient(server.url, key).api('GET', '/links')).status).toBe(401)
  })

  test('each key has its own bucket, a bulk call costs one, and redirects cost none', async () => {
    const limited = await startTestServer({
      SUREHOP_STORE: 'memory:',
      SUREHOP_RATE_LIMIT: '2/hour',
    })
    const ann = await limited.as('ann')
    const bulk = await ann.api('POST', '/links/bulk', {
      links: [{ url: OLD_URL, alias: 'menu' }, { url: OLD_URL }],
    })
    expect(bulk.headers).toMatchObject({ 'ratelimit-limit': '2', 'ratelimit-remaining': '1' })
    await ann.create({ url: OLD_URL })
    const rejected = await ann.create({ url: OLD_URL })
    expect(rejected).toMatchObject({ status: 429, json: { code: 'rate-limited' } })
    expect(Number(rejected.headers['retry-after'])).toBeGreaterThan(1_700)
    expect([
      (await limited.create({ url: OLD_URL })).status,
      (await ann.visit('/menu')).status,
    ]).toEqual([201, 302])
  })
})

test('health checks and the OpenAPI document need no key', async () => {
  for (const path of ['/healthz', '/readyz', '/']) {
    expect((await sendRequest(server.url, 'GET', path)).status).toBe(200)
  }
  const { json, text } = await sendRequest(server.url, 'GET', '/api/v1/openapi.json')
  expect(json.components.schemas.CreateLink).toMatchObject({
    required: ['url'],
    additionalProperties: false,
  })
  expect(Object.keys(json.components.schemas.Link.properties).sort()).toEqual(
    Object.keys((await api('GET', '/links/menu')).json).sort(),
  )
  for (const [, name] of text.matchAll(/#\/components\/schemas\/(\w+)/g)) {
    expect(json.components.schemas).toHaveProperty(name)
  }
})
