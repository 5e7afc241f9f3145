import { expect, test } from 'vitest'
import { neverSettle, rejectConnection } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL } from '#support/shortener'

const cdn = { seconds: 10, hotSeconds: 300 }
const getSharedMaxAge = async (links, ...visit) =>
  (await links.resolve(...visit)).sharedMaxAgeSeconds

test('nothing is cacheable by default, nor is a link whose response can vary', async () => {
  const withoutCdn = createTestInstance().links
  await withoutCdn.shorten(OLD_URL, { alias: 'menu' })
  expect(await getSharedMaxAge(withoutCdn, 'menu')).toBeUndefined()

  const { links, clock } = createTestInstance({ cdn })
  await links.shorten(OLD_URL, { alias: 'menu' })
  await links.shorten(OLD_URL, { alias: 'limited', maxClicks: 5 })
  await links.shorten(OLD_URL, { alias: 'forwards', forwardQuery: true })
  await links.shorten(OLD_URL, { alias: 'over', ttlSeconds: 1, fallbackUrl: NEW_URL })
  await clock.advance(1_000)
  expect(await getSharedMaxAge(links, 'menu')).toBe(10)
  for (const code of ['limited', 'forwards', 'over', 'Menu', 'menu/']) {
    expect(await links.resolve(code), code).not.toHaveProperty('sharedMaxAgeSeconds')
  }
  expect(await getSharedMaxAge(links, 'menu', { query: '?fbclid=x' })).toBeUndefined()
})

test('only the canonical URL is cacheable, and nothing in an outage', async () => {
  const { links, clock, hooks } = createTestInstance({ cdn, baseUrl: 'https://go.example' })
  await links.shorten(OLD_URL, { alias: 'menu' })
  const canonical = { host: 'go.example', path: '/menu' }
  expect(await getSharedMaxAge(links, 'menu', canonical)).toBe(10)
  for (const other of [
    { host: 'www.go.example' },
    { host: 'go.example:443' },
    { path: '/%6Denu' },
  ]) {
    expect(await getSharedMaxAge(links, 'menu', { ...canonical, ...other })).toBeUndefined()
  }
  hooks.changes = rejectConnection
  await clock.advance(200)
  expect(await clock.advanceUntilSettled(links.resolve('menu', canonical))).toEqual({
    status: 'active',
    url: OLD_URL,
  })
})

test('the CDN and browser lifetimes together end before the link expires', async () => {
  const { links, clock } = createTestInstance({ cdn })
  await links.shorten(OLD_URL, { alias: 'sale', ttlSeconds: 120, redirectStatus: 301 })
  const lifetimes = new Set()
  for (let remainingMs = 120_000; remainingMs > 0; remainingMs -= 1_700) {
    const { sharedMaxAgeSeconds = 0, maxAgeSeconds } = await links.resolve('sale')
    expect(maxAgeSeconds).toBeGreaterThanOrEqual(0)
    expect((sharedMaxAgeSeconds + maxAgeSeconds) * 1_000).toBeLessThanOrEqual(remainingMs)
    lifetimes.add(sharedMaxAgeSeconds)
    await clock.advance(1_700)
  }
  expect(Math.max(...lifetimes)).toBeGreaterThan(100)
})

test('a link is hot while the CDN refetches it as soon as its copy expires', async () => {
  const { links, clock } = createTestInstance({ cdn })
  await links.shorten(OLD_URL, { alias: 'menu' })
  const lifetimes = []
  for (const waitSeconds of [0, 11, 11, 11, 301, 600, 60, 60, 60]) {
    await clock.advance(waitSeconds * 1_000)
    lifetimes.push(await getSharedMaxAge(links, 'menu'))
  }
  expect(lifetimes).toEqual([10, 10, 10, 300, 300, 10, 10, 10, 10])
})

test('a purge runs only after other instances stop returning the stale redirect', async () => {
  const refetched = []
  const purge = async (link) =>
    refetched.push([link.shortUrl, (await other.resolve(link.code)).url])
  const { links, store, clock } = createTestInstance({
    cdn: { ...cdn, purge },
    baseUrl: 'https://go.example',
  })
  const other = createTestInstance({ store, clock }).links
  await links.shorten(OLD_URL, { alias: 'menu' })
  await other.resolve('menu')
  await clock.advanceUntilSettled(links.update('Menu', { url: NEW_URL }))
  await clock.advanceUntilSettled(links.delete('menu'))
  expect(refetched).toEqual([
    ['https://go.example/menu', NEW_URL],
    ['https://go.example/menu', undefined],
  ])
})

test('a purge that hangs times out and is reported, and the edit stays committed', async () => {
  let signal
  const purge = (_, purgeSignal) => {
    signal = purgeSignal
    return neverSettle()
  }
  const { links, clock, events } = createTestInstance({ cdn: { ...cdn, purge } })
  await links.shorten(OLD_URL, { alias: 'menu' })
  expect((await clock.advanceUntilSettled(links.update('menu', { url: NEW_URL }))).url).toBe(
    NEW_URL,
  )
  expect(signal.aborted).toBe(true)
  expect(events).toMatchObject([{ type: 'purge-failed', subject: 'menu' }])
})
