import { expect, test } from 'vitest'
import { createClient, startTestServer } from '#support/http'
import { NEW_URL, OLD_URL } from '#support/shortener'

async function startBehindProxy(settings) {
  const server = await startTestServer({
    SUREHOP_STORE: 'memory:',
    SUREHOP_TRUST_PROXY: '127.0.0.0/8',
    ...settings,
  })
  const createClientFrom =
    (address, key = '') =>
    (link = { url: OLD_URL }, headers = {}) =>
      createClient(server.url, key ?? undefined).create(link, {
        'x-forwarded-for': address,
        ...headers,
      })
  return { ...server, from: createClientFrom }
}

async function collectStatuses(calls) {
  const seen = []
  for (const call of calls) seen.push((await call()).status)
  return seen
}

test('anonymous creation is off by default, and when on allows only single creates, by address', async () => {
  expect((await (await startBehindProxy()).from('203.0.113.7')()).status).toBe(401)
  const { from: createClientFrom, url } = await startBehindProxy({ SUREHOP_ANONYMOUS: '2/hour' })
  const first = await createClientFrom('203.0.113.7')()
  expect(first).toMatchObject({
    json: { owner: 'anonymous' },
    headers: { 'ratelimit-remaining': '1' },
  })
  expect(
    await collectStatuses([
      createClientFrom('203.0.113.7'),
      createClientFrom('203.0.113.7'),
      createClientFrom('203.0.113.8'),
      createClientFrom('203.0.113.9', 'wrong'),
    ]),
  ).toEqual([201, 429, 201, 401])
  const { api } = createClient(url, '')
  expect(
    await collectStatuses([
      () => api('GET', '/links'),
      () => api('POST', '/links/bulk', { links: [] }),
      () => api('DELETE', `/links/${first.json.code}`),
    ]),
  ).toEqual([401, 401, 401])
})

test('every spelling of an address shares one limit, as does an IPv6 /64', async () => {
  const { from: createClientFrom } = await startBehindProxy({ SUREHOP_ANONYMOUS: '1/hour' })
  const same = [
    '203.0.113.7:50001',
    '::ffff:203.0.113.7',
    '198.51.100.1, 203.0.113.7',
    '203.0.113.7, 127.0.0.2:80',
  ]
  expect(
    await collectStatuses(['203.0.113.7', ...same].map((address) => createClientFrom(address))),
  ).toEqual([201, 429, 429, 429, 429])
  const ipv6Addresses = [
    '2001:db8:0:1::1',
    '[2001:DB8:0:1:ffff::2]:443',
    '2001:db8:0:2::1',
    'rubbish',
    'other rubbish',
  ]
  expect(await collectStatuses(ipv6Addresses.map((address) => createClientFrom(address)))).toEqual([
    201, 429, 201, 201, 429,
  ])
})

test('X-Forwarded-For from a peer that is not trusted is ignored', async () => {
  const { from: createClientFrom } = await startBehindProxy({
    SUREHOP_ANONYMOUS: '1/hour',
    SUREHOP_TRUST_PROXY: '',
  })
  expect(
    await collectStatuses([createClientFrom('203.0.113.7'), createClientFrom('203.0.113.8')]),
  ).toEqual([201, 429])
})

test.each(['random', 'hash'])(
  "with %s codes, an anonymous client never receives another client's link",
  async (codes) => {
    const { from: createClientFrom } = await startBehindProxy({
      SUREHOP_ANONYMOUS: '100/min',
      SUREHOP_CODES: codes,
    })
    const [ann, bob, key] = [
      createClientFrom('203.0.113.7'),
      createClientFrom('203.0.113.8'),
      { 'idempotency-key': '1' },
    ]
    const created = []
    for (const anonymousClient of [ann, bob]) {
      created.push(
        await anonymousClient({ url: OLD_URL, reuse: true }),
        await anonymousClient({ url: OLD_URL }, key),
      )
    }
    created.push(await ann({ url: NEW_URL }, key))
    expect(
      new Set(created.map((response) => response.status === 201 && response.json.code)).size,
    ).toBe(5)
    expect((await ann({ url: OLD_URL }, key)).json).toEqual(created[1].json)
    expect(
      await collectStatuses(
        [ann, bob].map((anonymousClient) => () => anonymousClient({ url: OLD_URL, alias: 'menu' })),
      ),
    ).toEqual([201, 409])
  },
)

test('invalid keys are rate-limited by address, and a valid key from that address still works', async () => {
  const { from: createClientFrom } = await startBehindProxy({
    SUREHOP_AUTH_FAILURE_LIMIT: '2/hour',
  })
  const sendWrongKey = createClientFrom('203.0.113.7', 'wrong')
  expect(
    await collectStatuses([
      sendWrongKey,
      sendWrongKey,
      sendWrongKey,
      createClientFrom('203.0.113.7', null),
      createClientFrom('203.0.113.8', 'wrong'),
    ]),
  ).toEqual([401, 401, 429, 201, 401])
})

test('limits by address and overall apply, and the headers report the smallest remaining quota', async () => {
  const { from: createClientFrom } = await startBehindProxy({
    SUREHOP_ADDRESS_LIMIT: '2/hour',
    SUREHOP_OVERALL_LIMIT: '3/hour',
  })
  const [a, b] = [createClientFrom('203.0.113.7', null), createClientFrom('203.0.113.8', null)]
  expect((await a()).headers).toMatchObject({ 'ratelimit-limit': '2', 'ratelimit-remaining': '1' })
  expect(await collectStatuses([a, a, a, b, b])).toEqual([201, 429, 429, 201, 429])
})

test('a leaky bucket delays no request for longer than ten seconds', async () => {
  const { create } = await startTestServer({
    SUREHOP_STORE: 'memory:',
    SUREHOP_LIMIT_ALGORITHM: 'leaky-bucket',
    SUREHOP_RATE_LIMIT: '100/hour',
  })
  expect(await collectStatuses(Array(2).fill(() => create({ url: OLD_URL })))).toEqual([201, 429])
})

test('a deeply nested anonymous body is rejected like any other', async () => {
  const { from: createClientFrom } = await startBehindProxy({ SUREHOP_ANONYMOUS: '10/min' })
  const nested = '['.repeat(20_000) + ']'.repeat(20_000)
  expect((await createClientFrom('203.0.113.7')(nested, { 'idempotency-key': 'a' })).status).toBe(
    400,
  )
})
