import { memoryStore } from '@surehop/adapters/memory'
import { base62, counterCodes } from '@surehop/core'
import { expect, test } from 'vitest'
import { generateCodes } from '#support/codes'
import { intercept, rejectConnection, runConcurrently } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL } from '#support/shortener'

test('begins at the start option, and each instance uses its own block', async () => {
  const store = memoryStore()
  const [a, b] = [0, 1].map(() => counterCodes({ store, start: 3_843, blockSize: 10 }))
  expect([await generateCodes(a, 2), await generateCodes(b, 1)]).toEqual([['ZZ', '100'], ['109']])
  expect(await generateCodes(counterCodes({ store: memoryStore() }), 2)).toEqual([
    '1000000',
    '1000001',
  ])
})

test('skips 200,000 imported codes with gaps in a few reservations, and wastes at most as many again', async () => {
  const store = memoryStore()
  const ranges = intercept(store.ranges)
  const numbers = Array.from({ length: 200_000 }, (_, n) => n).filter((n) => n % 7 !== 3)
  await store.insert(
    numbers.map((n) => ({
      key: base62.encode(n),
      id: `${n}`,
      owner: 'o',
      url: OLD_URL,
      createdAt: 0,
      settings: {},
    })),
  )
  const { links } = createTestInstance({
    store,
    codes: counterCodes({ store: { ...store, ranges: ranges.view }, start: 0 }),
  })
  const created = await runConcurrently(500, () => links.shorten(NEW_URL))
  expect(Math.max(...created.map((link) => base62.decode(link.code)))).toBeLessThan(400_000)
  expect(ranges.calls.reserve.length).toBeLessThan(12)
})

test('skips an alias in either case without leaving its block', async () => {
  const store = memoryStore()
  const { links } = createTestInstance({
    store,
    codes: counterCodes({ store, start: base62.decode('abz') }),
  })
  for (const alias of ['abz', 'aba']) await links.shorten(OLD_URL, { alias })
  expect((await links.shorten(OLD_URL)).code).toBe('abB')
})

test('falls back to the store while its other source is down, without overlap, and stops calling that source', async () => {
  const source = intercept(memoryStore().ranges)
  const events = []
  const codes = counterCodes({
    store: memoryStore(),
    ranges: source.view,
    start: 0,
    blockSize: 3,
    onEvent: ({ type }) => events.push(type),
  })
  const before = await generateCodes(codes, 9)
  source.hooks.reserve = rejectConnection
  const during = await generateCodes(codes, 60)
  expect(source.calls.reserve).toHaveLength(3 + 3)
  delete source.hooks.reserve
  const after = []
  await expect
    .poll(async () => after.push(...(await generateCodes(codes, 3))) && events, { timeout: 10_000 })
    .toEqual(['ranges-outage', 'ranges-recovered'])
  expect(new Set([...before, ...during, ...after]).size).toBe(69 + after.length)
})
