import { memoryCache } from '@surehop/adapters/memory'
import { expect, test } from 'vitest'
import { flushMicrotasks } from '#support/clock'
import {
  createGate,
  holdNextReply,
  intercept,
  neverSettle,
  rejectConnection,
} from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

async function createSharedCacheSetup() {
  const cache = intercept(memoryCache())
  const writer = createTestInstance({ cache: cache.view })
  const { store, clock } = writer
  await writer.links.shorten(OLD_URL, { alias: 'menu' })
  const createInstance = (options) =>
    createTestInstance({ store, clock, cache: cache.view, ...options })
  const warmCache = () => createInstance().links.resolve('menu').then(flushMicrotasks)
  return {
    cache,
    clock,
    createInstance,
    warmCache,
    writer,
    editLink: () => clock.advanceUntilSettled(writer.links.update('menu', { url: NEW_URL })),
  }
}

test('a new instance finds a link in the shared cache, even after other links were edited', async () => {
  const { createInstance, warmCache, writer, clock } = await createSharedCacheSetup()
  await warmCache()
  await clock.advanceUntilSettled(writer.links.delete((await writer.links.shorten(OLD_URL)).code))
  const { links, calls } = createInstance()
  expect([await links.resolve('menu'), calls.get]).toEqual([toActive(OLD_URL), []])
})

test('an entry that missed its delete is served by no instance, old or new, even in an outage', async () => {
  const { cache, createInstance, warmCache, editLink, clock } = await createSharedCacheSetup()
  const running = createInstance({ localCache: false })
  await warmCache()
  await running.links.resolve('menu')
  Object.assign(cache.hooks, { delete: rejectConnection, set: rejectConnection })
  await editLink()
  for (const { links } of [running, createInstance()]) {
    expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
  }
  Object.assign(running.hooks, { get: rejectConnection, changes: rejectConnection })
  await clock.advance(200)
  await expect(clock.advanceUntilSettled(running.links.resolve('menu'))).rejects.toMatchObject({
    code: 'store-unavailable',
  })
})

test("a slow reader's late write does not restore the old destination", async () => {
  const { createInstance, editLink, clock, cache } = await createSharedCacheSetup()
  const slow = createInstance()
  const read = holdNextReply(slow.hooks, 'get')
  const early = slow.links.resolve('menu')
  await read.started
  await editLink()
  const [written, polled] = [createGate(), slow.links.resolve('unrelated')]
  await clock.advance(0)
  cache.hooks.set = (real) => real().then(written.open)
  read.release()
  await Promise.all([early, polled, written.opened])
  expect(cache.calls.set[0][0][0].value).toContain(OLD_URL)
  expect(await createInstance().links.resolve('menu')).toEqual(toActive(NEW_URL))
})

test('while the store is down, the shared cache still serves', async () => {
  const { createInstance, warmCache, clock } = await createSharedCacheSetup()
  const { links, hooks } = createInstance()
  await links.resolve('unrelated')
  await warmCache()
  Object.assign(hooks, { get: rejectConnection, changes: rejectConnection })
  await clock.advance(200)
  expect(await clock.advanceUntilSettled(links.resolve('menu'))).toEqual(toActive(OLD_URL))
})

test.each([
  ['hangs', neverSettle],
  ['returns invalid JSON', async () => ['{']],
])('a cache that %s adds 100 ms at most', async (_, fault) => {
  const { cache, createInstance, clock } = await createSharedCacheSetup()
  cache.hooks.get = fault
  const resolving = createInstance().links.resolve('menu')
  await clock.advance(100)
  expect(await resolving).toEqual(toActive(OLD_URL))
})

test("one store's entries are never served for another's link", async () => {
  const { cache, warmCache } = await createSharedCacheSetup()
  await warmCache()
  const { links } = createTestInstance({ cache: cache.view })
  expect(await links.resolve('menu')).toEqual({ status: 'not-found' })
})
