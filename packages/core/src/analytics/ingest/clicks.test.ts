import { memoryStore } from '@surehop/adapters/memory'
import { expect, test } from 'vitest'
import {
  holdNextReply,
  intercept,
  neverSettle,
  rejectConnection,
  runConcurrently,
} from '#support/faults'
import { BROWSER } from '#support/http'
import { createTestInstance, OLD_URL, toActive } from '#support/shortener'

async function createClickFixture(options) {
  const store = memoryStore()
  const sink = intercept(store.clicks)
  const instance = createTestInstance({ store, clicks: sink.view, ...options })
  await runConcurrently(2, (i) => instance.links.shorten(OLD_URL, { alias: ['menu', 'other'][i] }))
  const getStoredClicks = async (code = 'menu') => (await store.clicks.totals([code]))[0].clicks
  return { ...instance, sink, getStoredClicks }
}

test('counts humans and bots separately, and ignores HEAD, get and disabled links', async () => {
  const { links, clock } = await createClickFixture()
  const userAgent = BROWSER['user-agent']
  for (const visitor of [
    undefined,
    { userAgent },
    { userAgent, method: 'HEAD' },
    { userAgent: 'curl/8.5.0' },
    { userAgent: '' },
  ]) {
    expect(await links.resolve('menu', visitor)).toEqual(toActive(OLD_URL))
  }
  await links.get('menu')
  await clock.advanceUntilSettled(links.disable('menu'))
  await links.resolve('menu')
  expect(await links.get('menu')).toMatchObject({ clicks: 2, botClicks: 2 })
})

test('stores clicks after a second, in one write, and shows them before', async () => {
  const { links, clock, sink, getStoredClicks } = await createClickFixture()
  await runConcurrently(100, () => links.resolve('menu'))
  await clock.advance(999)
  expect([await getStoredClicks(), await links.clicks('menu')]).toEqual([0, 100])
  await clock.advance(1)
  expect([await getStoredClicks(), await links.clicks('menu'), sink.calls.write.length]).toEqual([
    100, 100, 1,
  ])
})

test('a write that times out but commits is counted once, and delays no redirect', async () => {
  const { links, clock, sink, getStoredClicks, events } = await createClickFixture()
  await links.resolve('menu')
  holdNextReply(sink.hooks, 'write')
  await clock.advance(1_000)
  expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
  await clock.advance(20_000)
  expect(await getStoredClicks()).toBe(2)
  expect(sink.calls.write[1]).toEqual(sink.calls.write[0])
  expect(events.map((event) => event.type)).toEqual(['clicks-delayed'])
})

test.each(['write', 'totals'])('a total is exact when the reply to %s is slow', async (method) => {
  const { links, clock, sink } = await createClickFixture()
  await runConcurrently(3, () => links.resolve('menu'))
  const delayedReply = holdNextReply(sink.hooks, method)
  const calls = { write: () => links.flush(), totals: () => links.clicks('menu') }
  const results = { [method]: calls[method]() }
  await delayedReply.started
  results.write ??= calls.write()
  results.totals ??= calls.totals()
  await clock.advance(0)
  delayedReply.release()
  expect(await results.totals).toBe(3)
})

test('flush includes the clicks added during the previous flush', async () => {
  const { links, sink, getStoredClicks } = await createClickFixture()
  await links.resolve('menu')
  const delayedReply = holdNextReply(sink.hooks, 'write')
  links.flush()
  await delayedReply.started
  await links.resolve('menu')
  const second = links.flush()
  delayedReply.release()
  await second
  expect(await getStoredClicks()).toBe(2)
})

test('at maxBufferedLinks, clicks on further links are dropped and reported, and the rest are kept', async () => {
  const { links, clock, sink, getStoredClicks, events } = await createClickFixture({
    maxBufferedLinks: 1,
  })
  sink.hooks.write = rejectConnection
  for (let second = 0; second < 5; second++) {
    for (const code of ['menu', 'other']) await links.resolve(code)
    await clock.advance(1_000)
  }
  delete sink.hooks.write
  await links.close()
  const dropped = events.reduce((sum, event) => sum + (event.count ?? 0), 0)
  expect([await getStoredClicks('menu'), await getStoredClicks('other'), dropped]).toEqual([
    5, 0, 5,
  ])
})

test('a close that cannot store its clicks rejects, and emits clicks-dropped', async () => {
  const { links, clock, sink, events, calls } = await createClickFixture()
  sink.hooks.write = neverSettle
  await links.resolve('menu')
  await expect(clock.advanceUntilSettled(links.close())).rejects.toMatchObject({
    code: 'store-unavailable',
  })
  expect(events.at(-1)).toMatchObject({ type: 'clicks-dropped', count: 1 })
  expect([calls.close.length, clock.timers()]).toEqual([1, 0])
})
