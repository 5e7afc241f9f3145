import { createShortener } from '@surehop/core'
import { describe, expect, test } from 'vitest'
import { rejectConnection, runConcurrently } from '#support/faults'
import { countOccurrences } from '#support/http'
import { describeEachBackend } from '#support/servers'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

async function createLinkFixture(settings, url = OLD_URL) {
  const instance = createTestInstance({ baseUrl: 'https://go.example' })
  await instance.links.shorten(url, { alias: 'menu', ...settings })
  const edit = (changes) =>
    instance.clock.advanceUntilSettled(instance.links.update('menu', changes))
  return { ...instance, edit, visit: (visitor) => instance.links.resolve('menu', visitor) }
}

describe('maxClicks', () => {
  describeEachBackend((newStore) => {
    test('50 visitors racing on three instances under a limit of 10: exactly 10 are redirected', async () => {
      const { open } = newStore()
      const fleet = await runConcurrently(3, async () => createShortener({ store: await open() }))
      const { code } = await fleet[0].shorten(OLD_URL, { maxClicks: 10 })
      expect(
        countOccurrences(
          await runConcurrently(50, async (i) => (await fleet[i % 3].resolve(code)).status),
        ),
      ).toEqual({ active: 10, gone: 40 })
      await runConcurrently(3, (i) => fleet[i].flush())
      expect(await fleet[1].get(code)).toMatchObject({ clicks: 10, status: 'used-up' })
    })
  })

  test('previews neither use a click nor reveal the destination', async () => {
    const { visit } = await createLinkFixture({ maxClicks: 1 })
    const bot = { userAgent: 'Slackbot-LinkExpanding 1.0' }
    const resolutions = [
      await visit({ method: 'HEAD' }),
      await visit(bot),
      await visit(),
      await visit(bot),
    ]
    expect(resolutions).toEqual([
      { status: 'preview' },
      { status: 'preview' },
      toActive(OLD_URL),
      { status: 'gone' },
    ])
  })

  test('counts the clicks from before the limit was set, and a higher limit reopens the link', async () => {
    const { visit, edit } = await createLinkFixture({})
    await runConcurrently(3, () => visit())
    expect((await edit({ maxClicks: 3 })).status).toBe('used-up')
    expect(await visit()).toEqual({ status: 'gone' })
    await edit({ maxClicks: 4 })
    expect([await visit(), await visit()]).toEqual([toActive(OLD_URL), { status: 'gone' }])
  })

  test('is unavailable without the store, although the link is cached', async () => {
    const { visit, store } = await createLinkFixture({ maxClicks: 5 })
    await visit()
    store.uses.take = rejectConnection
    await expect(visit()).rejects.toMatchObject({ code: 'store-unavailable' })
  })

  test('a link that is used up is not reused', async () => {
    const { links } = createTestInstance()
    const shorten = async () => (await links.shorten(OLD_URL, { maxClicks: 1, reuse: true })).code
    const code = await shorten()
    expect(await shorten()).toBe(code)
    await links.resolve(code)
    expect(await shorten()).not.toBe(code)
  })
})

test('status precedence is disabled, then scheduled, then expired with its fallback', async () => {
  const { visit, edit, clock, links } = await createLinkFixture({
    startsAt: '2030-01-01T00:00:10Z',
    ttlSeconds: 20,
    fallbackUrl: NEW_URL,
  })
  expect([await visit(), (await links.get('menu')).status]).toEqual([
    { status: 'not-found' },
    'scheduled',
  ])
  await clock.advance(10_000)
  expect(await visit()).toEqual(toActive(OLD_URL))
  await clock.advance(10_000)
  expect([await visit(), await links.clicks('menu')]).toEqual([
    { ...toActive(NEW_URL), fallback: true },
    1,
  ])
  await edit({ disabled: true })
  expect(await visit()).toEqual({ status: 'gone' })
})

test('a permanent redirect is cacheable briefly, and never past the expiry', async () => {
  const { visit, edit } = await createLinkFixture({ redirectStatus: 301 })
  expect(await visit()).toEqual({ ...toActive(OLD_URL), redirectStatus: 301, maxAgeSeconds: 90 })
  await edit({ ttlSeconds: 30 })
  expect((await visit()).maxAgeSeconds).toBe(29)
  await edit({ redirectStatus: 307 })
  expect(await visit()).toEqual({ ...toActive(OLD_URL), redirectStatus: 307 })
})

test.each([
  [{ redirectStatus: 308 }, 'cannot be 301 or 308 with maxClicks'],
  [{ redirectStatus: 303 }, 'redirectStatus'],
  [{ startsAt: '2031-01-01T00:00:00Z', ttlSeconds: 5 }, 'must be before expiresAt'],
  [{ fallbackUrl: 'javascript:alert(1)' }, 'fallbackUrl: must start with http'],
  [{ fallbackUrl: 'https://go.example/menu' }, 'fallbackUrl: points back'],
])('rejects %j on a limited link, at create and at edit', async (settings, message) => {
  await expect(createLinkFixture({ maxClicks: 1, ...settings })).rejects.toThrow(message)
  await expect((await createLinkFixture({ maxClicks: 1 })).edit(settings)).rejects.toThrow(message)
})

test.each([
  ['/?ref=owner#top', '?ref=blog&Sales%20Region=north', '/?ref=owner&Sales%20Region=north#top'],
  ['/?a+b=1', '?a%20b=2&r%65f=%zz&x&x=+', '/?a+b=1&r%65f=%zz&x&x=+'],
  ['/#a?b=1', '?b=2', '/?b=2#a?b=1'],
  ['/?', '?a=1&&', '/?a=1'],
  ['/', '?', '/'],
  ['/', 'a=\r\nSet-Cookie: é#x', '/?a=%0D%0ASet-Cookie:%20%C3%A9%23x'],
])('forwardQuery: %s visited with %j goes to %s', async (path, query, expected) => {
  const { visit, edit } = await createLinkFixture(
    { forwardQuery: true },
    `https://example.com${path}`,
  )
  expect((await visit({ query })).url).toBe(`https://example.com${expected}`)
  await edit({ forwardQuery: null })
  expect((await visit({ query })).url).toBe(`https://example.com${path}`)
})
