import { memoryCache, memoryStore } from '@surehop/adapters/memory'
import { expect, test } from 'vitest'
import { createGate, intercept, neverSettle, rejectConnection } from '#support/faults'
import { createTestInstance, OLD_URL } from '#support/shortener'
import { getRootMessage } from '../../runtime/errors.ts'

test('a close during an outage stores its clicks once the store recovers', async () => {
  const store = memoryStore()
  const sink = intercept(store.clicks)
  const { links, clock } = createTestInstance({ store, clicks: sink.view })
  await links.shorten(OLD_URL, { alias: 'menu' })
  await links.resolve('menu')
  sink.hooks.write = rejectConnection
  const closing = links.close()
  await clock.advance(14_000)
  delete sink.hooks.write
  await clock.advanceUntilSettled(closing)
  expect(await store.clicks.totals(['menu'])).toEqual([{ clicks: 1, botClicks: 0 }])
})

test('onClicks is not called again until a call that timed out has settled', async () => {
  const [firstCall, batchSizes] = [createGate(), []]
  const { links, clock } = createTestInstance({
    onClicks: (events) => batchSizes.push(events.length) === 1 && firstCall.opened,
  })
  await links.shorten(OLD_URL, { alias: 'menu' })
  for (let visit = 0; visit < 4; visit++) {
    await links.resolve('menu')
    await clock.advance(7_000)
  }
  expect([batchSizes, links.readings().clicks.missedByListeners]).toEqual([[1], 4])
  firstCall.open()
  await links.resolve('menu')
  await clock.advance(1_000)
  expect(batchSizes).toEqual([1, 1])
})

test('a timeout names what timed out', async () => {
  const { links, clock, events } = createTestInstance({
    onClicks: neverSettle,
    cache: { ...memoryCache(), get: neverSettle },
    cdn: { seconds: 10, purge: neverSettle },
    checkUrl: (url) => url === OLD_URL || neverSettle(),
  })
  await links.shorten(OLD_URL, { alias: 'menu' })
  await clock.advanceUntilSettled(links.resolve('menu'))
  await clock.advance(7_000)
  await clock.advanceUntilSettled(links.disable('menu'))
  const checkError = await clock
    .advanceUntilSettled(links.shorten(`${OLD_URL}/slow`))
    .catch((error) => error)
  expect([...events.map(({ cause }) => cause), checkError].map(getRootMessage)).toEqual([
    'Timed out after 100 ms waiting for the shared cache.',
    'Timed out after 5000 ms waiting for onClicks.',
    'Timed out after 5000 ms waiting for the CDN purge.',
    'Timed out after 5000 ms waiting for checkUrl.',
  ])
})
