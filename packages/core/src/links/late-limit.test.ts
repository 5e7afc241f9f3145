import { redisClickStream } from '@surehop/adapters/redis'
import { createShortener } from '@surehop/core'
import { expect, test } from 'vitest'
import { createGate, intercept, rejectConnection, runConcurrently } from '#support/faults'
import { closeAfterTest, createTestStore, describeEachDatabase, REDIS } from '#support/servers'
import { createTestInstance, OLD_URL } from '#support/shortener'

async function countAdmitted(count, visit) {
  const results = await runConcurrently(count, visit)
  return results.filter(({ status }) => status === 'active').length
}

/** `b` has 50 clicks that it has not flushed. */
async function createFleet() {
  const a = createTestInstance()
  const { store, clock } = a
  const sink = intercept(store.clicks)
  const b = createTestInstance({ store, clock, clicks: sink.view })
  await a.links.shorten(OLD_URL, { alias: 'menu' })
  await runConcurrently(50, () => b.links.resolve('menu'))
  const visitBoth = (count) =>
    clock.advanceUntilSettled(countAdmitted(count, (i) => [a, b][i % 2].links.resolve('menu')))
  return { a, b, clock, sink, visitBoth }
}

test.each([
  [50, 0],
  [60, 10],
])('a limit of %i after 50 unflushed clicks admits %i more', async (maxClicks, expected) => {
  const { a, clock, visitBoth } = await createFleet()
  const link = await clock.advanceUntilSettled(a.links.update('menu', { maxClicks }))
  expect([link.clicks, link.status]).toEqual([50, expected ? 'active' : 'used-up'])
  expect(await visitBoth(50)).toBe(expected)
})

test('visits during the edit count too, whether or not their instance knew of it', async () => {
  const { a, b, clock, visitBoth } = await createFleet()
  const editing = a.links.update('menu', { maxClicks: 100 })
  const visits = []
  for (let ms = 0; ms < 2_000; ms += 50) {
    visits.push(countAdmitted(1, () => b.links.resolve('menu')))
    await clock.advance(50)
  }
  await editing
  expect(await Promise.all(visits)).toEqual(Array(40).fill(1))
  expect(await visitBoth(50)).toBe(10)
})

test('the limit is exact although its editor crashed after the commit', async () => {
  const { a, b, clock } = await createFleet()
  a.hooks.update = (real) => real().then(() => createGate().opened)
  a.links.update('menu', { maxClicks: 60 }).catch(() => {})
  await clock.advance(110)
  expect(await clock.advanceUntilSettled(countAdmitted(50, () => b.links.resolve('menu')))).toBe(10)
})

test('clicks whose flush was delayed count from the moment that they are stored', async () => {
  const { a, clock, sink, visitBoth } = await createFleet()
  sink.hooks.write = rejectConnection
  await clock.advanceUntilSettled(a.links.update('menu', { maxClicks: 60 }))
  delete sink.hooks.write
  await clock.advance(1_000)
  expect(await visitBoth(50)).toBe(10)
})

test('clicks count once through a raised, a removed and a restored limit', async () => {
  const { a, clock, visitBoth } = await createFleet()
  const admitted = []
  for (const maxClicks of [55, 60, null, 90]) {
    await clock.advanceUntilSettled(a.links.update('menu', { maxClicks }))
    admitted.push(await visitBoth(20))
  }
  expect(admitted).toEqual([5, 5, 20, 10])
})

test('a link with a late limit is reused like one that was created with it', async () => {
  const { a, clock } = await createFleet()
  await clock.advanceUntilSettled(a.links.update('menu', { maxClicks: 60 }))
  expect((await a.links.shorten(OLD_URL, { maxClicks: 60, reuse: true })).code).toBe('menu')
})

describeEachDatabase((newStore) => {
  test.skipIf(!REDIS)(
    'clicks that are pending in the stream count, with no worker running',
    async () => {
      const [database, streamUrl] = [
        newStore(),
        createTestStore(REDIS).url.replace(/&durability=\w+/, ''),
      ]
      const [a, b] = await runConcurrently(2, async () => {
        const store = await database.open()
        const clicks = await redisClickStream(streamUrl, store.clicks)
        return closeAfterTest(createShortener({ store, clicks }))
      })
      await a.shorten(OLD_URL, { alias: 'menu' })
      await runConcurrently(50, () => b.resolve('menu'))
      await a.update('menu', { maxClicks: 53 })
      expect(await countAdmitted(50, (i) => [a, b][i % 2].resolve('menu'))).toBe(3)
    },
  )
})
