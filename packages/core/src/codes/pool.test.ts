import { memoryStore } from '@surehop/adapters/memory'
import { poolCodes } from '@surehop/core'
import { expect, test } from 'vitest'
import { flushMicrotasks } from '#support/clock'
import { CODE_REQUEST } from '#support/codes'
import { intercept } from '#support/faults'
import { createTestInstance, OLD_URL } from '#support/shortener'

test('fills nine tenths of a small space, where random codes would have run out of retries', async () => {
  const store = memoryStore()
  const { links } = createTestInstance({
    store,
    codes: poolCodes({ store, alphabet: 'base36', length: 2, blockSize: 10 }),
  })
  const codes = new Set()
  for (let i = 0; i < 1_166; i++) codes.add((await links.shorten(OLD_URL)).code)
  expect(codes.size).toBe(1_166)
})

test('is refilled before it is empty, and gets unused codes returned on close', async () => {
  const store = memoryStore()
  const { view, calls, hooks } = intercept(store.pool)
  const codes = poolCodes({ store: { ...store, pool: view }, blockSize: 5 })
  await codes.next(CODE_REQUEST)
  const blocks = []
  hooks.take = (real) => real().then((block) => blocks.push(block.length) && block)
  for (let i = 0; i < 201; i++) await flushMicrotasks().then(() => codes.next(CODE_REQUEST))
  expect(blocks).toEqual(Array(40).fill(5))
  await codes.close()
  expect(calls.add.at(-1)[1]).toHaveLength(3)
})
