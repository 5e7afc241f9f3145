import { memoryStore } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import { describe, expect, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { describeEachBackend } from '#support/servers'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

const ADMIN = { admin: true }
const NOT_FOUND = { status: 'not-found' }
const THIRD = 'https://example.com/third'

/** Starts instances with different options on one store, as restarts would. */
function createFleet(store = memoryStore()) {
  const sharedStore = { ...store, close: async () => {} }
  return async (baseUrl, domains, options) => {
    const links = createShortener({
      store: sharedStore,
      baseUrl,
      domains,
      onEvent: () => {},
      ...options,
    })
    await links.ready()
    return links
  }
}

const visit = (links, host, code = 'promo') => links.resolve(code, { host, method: 'HEAD' })

describeEachBackend((newStore) => {
  test('a link stays on its host, and stays claimed, when the base URL changes', async () => {
    const start = createFleet(await newStore().open())
    await (await start('https://old.test')).shorten(OLD_URL, { alias: 'promo', owner: 'a' })

    const links = await start('https://new.test', ['old.test'])
    expect(await visit(links, 'old.test')).toEqual(toActive(OLD_URL))
    expect(await visit(links, 'new.test')).toEqual(NOT_FOUND)
    await expect(
      links.shorten(NEW_URL, { alias: 'promo', owner: 'b', domain: 'old.test' }),
    ).rejects.toMatchObject({ code: 'alias-taken' })
    await links.shorten(NEW_URL, { alias: 'promo', owner: 'b' })
    const { items } = await links.list(ADMIN)
    expect(items.map(({ domain, shortUrl, url }) => [domain, shortUrl, url]).sort()).toEqual([
      [null, 'https://new.test/promo', NEW_URL],
      ['old.test', 'https://old.test/promo', OLD_URL],
    ])
  })

  test('instances that start together with different base URLs share no links', async () => {
    const start = createFleet(await newStore().open())
    const fleet = await runConcurrently(10, (i) => start(`https://host${i}.test`))
    await runConcurrently(10, (i) => fleet[i].shorten(`${OLD_URL}/${i}`, { alias: 'promo' }))
    const observer = await start(undefined)
    expect(await runConcurrently(10, (i) => visit(observer, `host${i}.test`))).toEqual(
      await runConcurrently(10, (i) => toActive(`${OLD_URL}/${i}`)),
    )
  })
})

describe('with two domains that each have "promo"', () => {
  async function createTwoDomains() {
    const start = createFleet()
    const links = await start('https://a.test', ['b.test'])
    await links.shorten(OLD_URL, { alias: 'promo', owner: 'a' })
    await links.shorten(NEW_URL, { alias: 'promo', owner: 'b', domain: 'b.test' })
    return start
  }

  test('making the additional domain the default moves no link', async () => {
    const links = await (await createTwoDomains())('https://b.test')
    expect([await visit(links, 'a.test'), await visit(links, 'b.test')]).toEqual([
      toActive(OLD_URL),
      toActive(NEW_URL),
    ])
    await links.delete('promo', ADMIN)
    expect([await visit(links, 'a.test'), await visit(links, 'b.test')]).toEqual([
      toActive(OLD_URL),
      { status: 'gone' },
    ])
  })

  test('a removed domain resolves to "not found" for any form of its host, and can still be managed', async () => {
    const links = await (await createTwoDomains())('https://a.test')
    expect(await visit(links, 'a.test')).toEqual(toActive(OLD_URL))
    for (const host of ['b.test', 'B.test.', 'b.test:443', 'b.test:8080']) {
      expect(await visit(links, host)).toEqual(NOT_FOUND)
    }
    expect(await visit(links, 'a.test', 'promo?b.test')).toEqual(NOT_FOUND)
    expect(await visit(links, 'proxy-upstream:3000')).toEqual(toActive(OLD_URL))
    await links.delete({ code: 'promo', domain: 'b.test' }, ADMIN)
    expect(await visit(links, 'a.test')).toEqual(toActive(OLD_URL))
  })

  test('a command without a base URL uses the default domain of the latest server', async () => {
    const store = { ...memoryStore(), close: async () => {} }
    const start = createFleet(store)
    await (await start('https://a.test')).shorten(OLD_URL, { alias: 'promo' })
    await (await start('https://b.test')).shorten(NEW_URL, { alias: 'promo' })
    await createShortener({ store, baseUrl: 'https://c.test' }).shorten(THIRD, { alias: 'promo' })
    for (const baseUrl of [undefined, 'http://127.0.0.1:3000']) {
      expect((await createShortener({ store, baseUrl }).get('promo')).url).toBe(NEW_URL)
    }
  })

  test('click events, hot links and purges name the domain as callers see it', async () => {
    const [clicks, purged] = [[], []]
    const links = await (await createTwoDomains())('https://b.test', [], {
      onClicks: (events) => clicks.push(...events.map(({ domain }) => domain)),
      cdn: { seconds: 10, purge: ({ shortUrl }) => purged.push(shortUrl) },
    })
    for (const host of ['a.test', 'a.test', 'b.test']) await links.resolve('promo', { host })
    await links.flush()
    expect(links.hottest().map(({ domain }) => domain)).toEqual(['a.test', null])
    await links.disable({ code: 'promo', domain: 'a.test' }, ADMIN)
    await links.close()
    expect([clicks, purged]).toEqual([['a.test', 'a.test', null], ['https://a.test/promo']])
  })
})

test.each([undefined, 'http://localhost:3000', 'http://[::1]', 'http://192.0.2.1:3000'])(
  'links created under %s move to the first production base URL, and no further',
  async (baseUrl) => {
    const start = createFleet()
    const listenUrls = ['http://192.0.2.1:3000']
    await (await start(baseUrl, [], { listenUrls })).shorten(OLD_URL, { alias: 'promo' })
    const production = await start('https://go.test')
    expect((await production.get('promo')).shortUrl).toBe('https://go.test/promo')
    expect(await (await start('https://other.test')).get('promo')).toBeUndefined()
  },
)

test('a change of only the port or scheme keeps the links', async () => {
  const start = createFleet()
  await (await start('http://go.test:3000')).shorten(OLD_URL, { alias: 'promo' })
  const links = await start('https://go.test/s')
  expect((await links.get('promo')).shortUrl).toBe('https://go.test/s/promo')
  expect(await links.listDomains()).toEqual([
    { host: 'go.test', isDefault: true, isConfigured: true },
  ])
})

test('localhost links are not merged into a domain that has its own, and can be moved', async () => {
  const start = createFleet()
  const local = await start('http://localhost:3000', ['go.test'])
  await local.shorten(OLD_URL, { alias: 'promo' })
  await local.shorten(NEW_URL, { alias: 'promo', domain: 'go.test' })
  const links = await start('https://go.test')
  const { items } = await links.list(ADMIN)
  expect(items.map(({ domain, url }) => [domain, url]).sort()).toEqual([
    [null, NEW_URL],
    ['unassigned.invalid', OLD_URL],
  ])
  await links.renameDomain('unassigned.invalid', 'legacy.test')
  expect(await visit(links, 'legacy.test')).toEqual(toActive(OLD_URL))
})

test('an added or removed domain takes effect on another instance once the call has returned', async () => {
  const a = createTestInstance({ baseUrl: 'https://go.test' })
  const b = createTestInstance({ baseUrl: 'https://go.test', store: a.store, clock: a.clock })
  await b.links.shorten(OLD_URL, { alias: 'promo' })
  expect(await visit(b.links, 'customer.test')).toEqual(toActive(OLD_URL))

  expect(await a.clock.advanceUntilSettled(a.links.addDomain('Customer.TEST'))).toEqual({
    domain: { host: 'customer.test', isDefault: false, isConfigured: false },
    created: true,
  })
  expect(b.links.resolveCached('promo', { host: 'customer.test' })).toBeUndefined()
  await b.links.shorten(NEW_URL, { alias: 'promo', domain: 'customer.test' })
  expect(await visit(b.links, 'customer.test')).toEqual(toActive(NEW_URL))
  await expect(b.links.shorten('https://customer.test/x')).rejects.toThrow('points back')

  await a.clock.advanceUntilSettled(a.links.removeDomain('customer.test'))
  expect(await visit(b.links, 'customer.test')).toEqual(NOT_FOUND)
  await expect(b.links.shorten(NEW_URL, { domain: 'customer.test' })).rejects.toThrow(
    'is not one of',
  )
  await a.clock.advanceUntilSettled(a.links.addDomain('customer.test'))
  expect(await visit(b.links, 'customer.test')).toEqual(toActive(NEW_URL))
})

test('50 racing additions keep every host, and create each once', async () => {
  const start = createFleet()
  const fleet = await runConcurrently(5, () => start('https://go.test'))
  const results = await runConcurrently(50, (i) => fleet[i % 5].addDomain(`c${i % 26}.test`))
  expect(results.filter(({ created }) => created)).toHaveLength(26)
  expect(await fleet[0].listDomains()).toHaveLength(27)
})

test('invalid domain changes name their cause', async () => {
  const links = await createFleet()('https://go.test', ['b.test'])
  for (const host of ['', '*.test', 'a b.test', 'a.test/x', 'a..test', '-a.test', 'x.invalid', 7]) {
    await expect(links.addDomain(host)).rejects.toThrow(/^host: .* is not a host name/)
  }
  await expect(links.removeDomain('go.test')).rejects.toThrow('is the default domain')
  await expect(links.removeDomain('b.test')).rejects.toThrow('SUREHOP_DOMAINS')
  await expect(links.removeDomain('c.test')).rejects.toMatchObject({ code: 'not-found' })
  await expect(links.renameDomain('c.test', 'd.test')).rejects.toMatchObject({ code: 'not-found' })
})

test('renaming moves links and clicks to a host without links, and never merges two', async () => {
  const start = createFleet()
  const old = await start('https://old.test', ['b.test'])
  await old.shorten(OLD_URL, { alias: 'promo' })
  await old.delete({ ...(await old.shorten(NEW_URL, { domain: 'b.test' })) })
  await old.resolve('promo')
  await old.close()

  const links = await start('https://new.test')
  await expect(links.renameDomain('old.test', 'b.test')).rejects.toThrow('has links of its own')
  await links.renameDomain('old.test', 'new.test')
  expect(await links.get('promo')).toMatchObject({ shortUrl: 'https://new.test/promo', clicks: 1 })
  expect(await visit(links, 'old.test')).toEqual(toActive(OLD_URL))

  await links.renameDomain('b.test', 'c.test')
  const { code } = await links.shorten(THIRD, { domain: 'c.test' })
  expect(await visit(links, 'b.test', code)).toEqual(toActive(THIRD))
  expect(await visit(links, 'b.test')).toEqual(NOT_FOUND)
  expect((await links.listDomains()).map(({ host, aliasOf }) => [host, aliasOf])).toEqual([
    ['new.test', undefined],
    ['b.test', 'c.test'],
    ['c.test', undefined],
    ['old.test', 'new.test'],
  ])
  await links.removeDomain('b.test')
  expect(await visit(links, 'b.test', code)).toEqual(NOT_FOUND)
})

test.each(['go', '10.1.2.3'])(
  'links stay on the intranet host %s, with a warning',
  async (host) => {
    const [start, events] = [createFleet(), []]
    await (await start(`http://${host}`)).shorten(OLD_URL, { alias: 'promo' })
    const links = await start('https://go.test', [host], { onEvent: (event) => events.push(event) })
    expect([await visit(links, host), await visit(links, 'go.test')]).toEqual([
      toActive(OLD_URL),
      NOT_FOUND,
    ])
    expect(events).toMatchObject([{ message: expect.stringContaining(`rename ${host} go.test`) }])
  },
)

test('localhost links move to a first base URL that was added as a domain before', async () => {
  const start = createFleet()
  const local = await start(undefined)
  await local.shorten(OLD_URL, { alias: 'promo' })
  await local.addDomain('go.test')
  expect(await visit(await start('https://go.test'), 'go.test')).toEqual(toActive(OLD_URL))
})

test('an instance that has never read the domains fails with store-unavailable', async () => {
  const store = memoryStore()
  await (await createFleet(store)('https://a.test')).shorten(OLD_URL, { alias: 'promo' })
  const get = (keys) => (keys.includes('?domains') ? Promise.reject(new Error()) : store.get(keys))
  const links = createShortener({ store: { ...store, get }, baseUrl: 'https://b.test' })
  await expect(visit(links, 'b.test')).rejects.toMatchObject({ code: 'store-unavailable' })
  await expect(links.shorten(NEW_URL)).rejects.toMatchObject({ code: 'store-unavailable' })
})

test('the loop check matches a domain on every port, and an IP address only on the listen port', async () => {
  const links = await createFleet()('https://go.test/s', ['b.test'], {
    listenUrls: ['http://127.0.0.1:3000', 'http://go.test:3000'],
  })
  for (const url of [
    'http://go.test:8080/s/x',
    'https://b.test:8443/s/x',
    'http://go.test:3000/x',
    'http://localhost:3000/x',
    'http://[::1]:3000/x',
  ]) {
    await expect(links.shorten(url)).rejects.toThrow('points back')
  }
  for (const url of ['https://go.test/blog', 'http://localhost:3001/x']) {
    expect((await links.shorten(url)).url).toBe(url)
  }
})

test('claiming the alias of a deleted link reports the deletion', async () => {
  const links = await createFleet()(undefined)
  await links.shorten(OLD_URL, { alias: 'promo' })
  await links.delete('promo')
  await expect(links.shorten(NEW_URL, { alias: 'promo' })).rejects.toMatchObject({
    code: 'alias-taken',
    message: 'alias: "promo" belonged to a link that was deleted, and is never issued again',
  })
})
