import { expect, test } from 'vitest'
import { neverSettle, rejectConnection } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { DomainSet } from './domain-set.ts'

const blocklist = ['Evil.example.', 'bücher.example', '192.0.2.7']

test.each([
  'https://evil.example/',
  'https://EVIL.example./a',
  'https://evil.example../',
  'https://a.b.evil.example:8443/',
  'https://ｅｖｉｌ。example/',
  'https://ev\u00adil.%65xample/',
  'https://xn--bcher-kva.example/',
  'https://BÜCHER.example/',
  'http://0xc0.0.2.7/',
  `https://${'a.'.repeat(5_000)}evil.example/`,
])('blocks host variant %#, as a destination and as a fallback', async (url) => {
  const { links } = createTestInstance({ blocklist })
  await expect(links.shorten(url)).rejects.toMatchObject({ code: 'blocked-url' })
  const { code } = await links.shorten(OLD_URL)
  await expect(links.update(code, { fallbackUrl: url })).rejects.toThrow('fallbackUrl: ')
})

test.each([
  'https://notevil.example/',
  'https://evil.example.com/',
  'https://example.com/?evil.example',
])('allows %s', async (url) => {
  expect((await createTestInstance({ blocklist }).links.shorten(url)).status).toBe('active')
})

test('a new blocklist blocks links that are already cached, and their fallbacks, until it is removed', async () => {
  const { links, clock } = createTestInstance({ blocklist: [] })
  await links.shorten(OLD_URL, { alias: 'menu' })
  await links.shorten('https://example.org/', {
    alias: 'over',
    ttlSeconds: 1,
    fallbackUrl: NEW_URL,
  })
  await clock.advance(1_000)
  const visit = async () => [
    await links.resolve('menu'),
    (await links.resolve('over')).url,
    (await links.get('menu')).status,
  ]
  expect(await visit()).toEqual([toActive(OLD_URL), NEW_URL, 'active'])
  links.setBlocklist(new Set(['EXAMPLE.com']))
  expect(await visit()).toEqual([{ status: 'gone' }, undefined, 'blocked'])
  links.setBlocklist(undefined)
  expect(await visit()).toEqual([toActive(OLD_URL), NEW_URL, 'active'])
})

test("an embedder's check can reject with a reason, and fails closed", async () => {
  const checksByPath = {
    '/old': () => 'looks like phishing',
    '/no': () => false,
    '/new': () => {},
    '/down': rejectConnection,
    '/slow': neverSettle,
  }
  const { links, clock } = createTestInstance({
    checkUrl: async (url) => checksByPath[new URL(url).pathname](),
  })
  const outcomes = Object.keys(checksByPath).map((path) =>
    links.shorten(`https://example.com${path}`).then(
      () => 'created',
      (error) => error.code,
    ),
  )
  await clock.advance(5_000)
  expect(await Promise.all(outcomes)).toEqual([
    'blocked-url',
    'blocked-url',
    'created',
    'check-unavailable',
    'check-unavailable',
  ])
  await expect(links.shorten(OLD_URL)).rejects.toThrow('url: looks like phishing')
})

test('a domain set grows, and contains exactly what was added', () => {
  const domains = new DomainSet(0)
  for (let i = 0; i < 50_000; i++) domains.add(`site${i % 40_000}.example`)
  const membership = Array.from({ length: 80_000 }, (_, i) => domains.has(`site${i}.example`))
  expect([domains.size, membership.indexOf(false), membership.lastIndexOf(true)]).toEqual([
    40_000, 40_000, 39_999,
  ])
})
