import { expect, test } from 'vitest'
import { iterateInKeyOrder } from './key-order.ts'

test.each([0, 1, 400, 5_003])('yields each of %i keys once, in order', async (count) => {
  const keys = Array.from({ length: count }, (_, i) => ((i * 7_919) % count).toString(36))
  const yieldedKeys = []
  for await (const indexes of iterateInKeyOrder(keys, 400)) {
    expect(indexes.length).toBe(Math.min(400, count - yieldedKeys.length))
    yieldedKeys.push(...indexes.map((index) => keys[index]))
  }
  expect(yieldedKeys).toEqual(keys.toSorted())
})
