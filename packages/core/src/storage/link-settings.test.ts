import { memoryCache } from '@surehop/adapters/memory'
import { expect, test } from 'vitest'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { compactSettings, getStableSettings } from './link-record.ts'
import { fingerprintOf } from './listing.ts'

/** An instance whose link "menu" has a setting that a newer release stored. */
async function createInstanceWithNewerLink(options) {
  const created = createTestInstance(options)
  await created.links.shorten(OLD_URL, { alias: 'menu' })
  const [record] = await created.store.get(['menu'])
  await created.store.update([{ ...record, version: 2, settings: { passwordHash: 'abc' } }])
  return created
}

test('a link with an unknown setting is unavailable, from every cache and after an edit', async () => {
  const cache = memoryCache()
  const { links, store, clock } = await createInstanceWithNewerLink({ cache })
  for (const reader of [links, links, createTestInstance({ store, clock, cache }).links]) {
    await expect(reader.resolve('menu')).rejects.toMatchObject({
      code: 'store-unavailable',
      message: expect.stringContaining('"passwordHash"'),
    })
  }
  await clock.advanceUntilSettled(links.update('menu', { url: NEW_URL, title: 'Menu' }))
  expect((await store.get(['menu']))[0].settings).toEqual({ title: 'Menu', passwordHash: 'abc' })
  await expect(links.resolve('menu')).rejects.toMatchObject({ code: 'store-unavailable' })
})

test('a link with an unknown setting is never reused, or exported as an open link', async () => {
  const { links } = await createInstanceWithNewerLink()
  const exportFirst = async (options) =>
    (await Array.fromAsync(links.transfer.exportLinks(options)))[0][0]
  expect(await exportFirst({ complete: true })).toMatchObject({ passwordHash: 'abc' })
  expect(await exportFirst({})).toMatchObject({ disabledBy: 'owner' })
  const { code } = await links.shorten(OLD_URL, { reuse: true })
  expect(await links.resolve(code)).toEqual(toActive(OLD_URL))
})

test('the strictest setting decides which caches may keep a redirect', async () => {
  const { links } = createTestInstance({ cdn: { seconds: 10 } })
  async function getLifetimes(settings) {
    const redirect = await links.resolve((await links.shorten(OLD_URL, settings)).code)
    return [redirect.sharedMaxAgeSeconds, redirect.maxAgeSeconds]
  }
  const permanent = { redirectStatus: 301, fallbackUrl: NEW_URL, title: 'Menu' }
  expect(await getLifetimes(permanent)).toEqual([10, 90])
  expect(await getLifetimes({ ...permanent, forwardQuery: true })).toEqual([undefined, 90])
  expect(await getLifetimes({ forwardQuery: true, maxClicks: 5 })).toEqual([undefined, undefined])
})

test('a setting with a salt gives every retry the same idempotency fingerprint', () => {
  const entries = [['secret', { getStableValue: (value) => value.split('$')[0] }]]
  const getJson = (secret) => JSON.stringify(getStableSettings({ title: 'a', secret }, entries))
  expect(getJson('one$salt1')).toBe(getJson('one$salt2'))
  expect(getJson('one$salt1')).not.toBe(getJson('two$salt1'))
})

test('the order of settings, and so every stored fingerprint, is that of format 1', () => {
  const settings = {
    startsAt: 1,
    maxClicks: 2,
    fallbackUrl: NEW_URL,
    forwardQuery: true,
    redirectStatus: 307,
    title: 'Menu',
    tags: ['a'],
    disabledBy: 'owner',
  }
  const reversed = Object.fromEntries(Object.entries(settings).reverse())
  expect(JSON.stringify(compactSettings(reversed))).toBe(JSON.stringify(settings))
  expect(fingerprintOf({ owner: 'ann', url: OLD_URL, expiresAt: null, settings })).toBe(
    216577488824492,
  )
})
