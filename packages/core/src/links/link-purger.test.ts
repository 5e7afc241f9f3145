import { createNotifier, createShortener } from '@surehop/core'
import { expect, test } from 'vitest'
import { rejectConnection } from '#support/faults'
import { closeAfterTest, describeEachBackend } from '#support/servers'
import { createTestInstance, OLD_URL } from '#support/shortener'
import { getAnnouncementSlot } from './announcement-slots.ts'

const NO_COUNTS = { clicks: 0, dayCount: 0, used: 0 }
const ONE_VISIT = { clicks: 1, dayCount: 1, used: 1 }

async function readStoredCounts(store, key) {
  const [{ clicks }] = await store.clicks.totals([key])
  const [used] = await store.uses.read([key])
  return { clicks, dayCount: (await store.clicks.days.range([key], 0, 100_000)).length, used }
}

describeEachBackend((newStore) => {
  test('a delete and a sweep remove what was stored about their links, and only that', async () => {
    const store = await newStore().open()
    let now = Date.now()
    const channels = [{ name: 'log', provider: 'log', address: String, send: async () => {} }]
    const notifier = createNotifier({ store, channels, clock: () => now })
    const links = await closeAfterTest(createShortener({ store, notifier, clock: () => now }))
    await notifier.setPreferences('default', { log: 'desk' })
    const aliases = ['deleted', 'swept', 'kept']
    for (const alias of aliases) {
      await links.shorten(OLD_URL, {
        alias,
        maxClicks: 1,
        ttlSeconds: alias === 'swept' ? 60 : null,
      })
      await links.resolve(alias)
    }
    await links.flush()
    const names = (await store.get(aliases)).map(({ id }) => getAnnouncementSlot('used-up', id))
    const reads = names.map((name) => ({ name, expected: '?', value: '?', expiresAt: 0 }))
    const readSlots = async () => (await store.slots.swap(reads, now)).map(({ value }) => value)
    await expect.poll(readSlots, { timeout: 10_000 }).toEqual(['1', '1', '1'])

    now += 61_000
    await links.delete('deleted')
    await links.sweep()
    const counts = await Promise.all(aliases.map((key) => readStoredCounts(store, key)))
    expect(counts).toEqual([NO_COUNTS, NO_COUNTS, ONE_VISIT])
    expect(await readSlots()).toEqual([undefined, undefined, '1'])
  })
})

test('clicks that any instance stores after the delete are removed too', async () => {
  const { links, store, clock } = createTestInstance()
  const other = createTestInstance({ store, clock })
  await links.maintainStats()
  await links.shorten(OLD_URL, { alias: 'menu' })
  await Promise.all([links.resolve('menu'), other.links.resolve('menu')])
  await clock.advanceUntilSettled(links.delete('menu'))
  await clock.advance(3_000)
  expect(await readStoredCounts(store, 'menu')).toEqual({ ...ONE_VISIT, used: 0 })
  await links.maintainStats()
  expect(await readStoredCounts(store, 'menu')).toEqual(NO_COUNTS)
})

test('the daily scan removes what a deleting instance left when it crashed', async () => {
  const survivor = createTestInstance()
  const { store, clock } = survivor
  const { links } = createTestInstance({
    store,
    clock,
    clicks: { ...store.clicks, delete: rejectConnection },
  })
  await links.createMany(Array(300).fill({ url: OLD_URL }))
  await links.shorten(OLD_URL, { alias: 'zzzzzzzz' })
  await links.resolve('zzzzzzzz')
  await clock.advanceUntilSettled(links.delete('zzzzzzzz'))
  expect((await readStoredCounts(store, 'zzzzzzzz')).clicks).toBe(1)
  for (let page = 0; page < 2; page++)
    await createTestInstance({ store, clock }).links.maintainStats()
  expect(await readStoredCounts(store, 'zzzzzzzz')).toEqual(NO_COUNTS)
})
