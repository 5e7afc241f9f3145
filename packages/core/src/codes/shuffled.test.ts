import { memoryStore } from '@surehop/adapters/memory'
import { base62, shuffledCodes } from '@surehop/core'
import { expect, test } from 'vitest'
import { CODE_REQUEST, generateCodes } from '#support/codes'
import { runConcurrently } from '#support/faults'

test('generates every code of its length once across instances, and then throws codes-exhausted', async () => {
  const store = memoryStore()
  const [a, b] = [0, 1].map(() =>
    shuffledCodes({ store, alphabet: 'abc', length: 5, blockSize: 9 }),
  )
  const codes = (await Promise.all([generateCodes(a, 135), generateCodes(b, 108)])).flat()
  expect(new Set(codes.filter((code) => /^[abc]{5}$/.test(code))).size).toBe(3 ** 5)
  await expect(a.next(CODE_REQUEST)).rejects.toMatchObject({ code: 'codes-exhausted' })
})

test('has no enumerable pattern, and another store has another key', async () => {
  const [first, second] = await runConcurrently(2, () =>
    generateCodes(shuffledCodes({ store: memoryStore() }), 500),
  )
  const steps = first.slice(1).map((code, i) => base62.decode(code) - base62.decode(first[i]))
  expect(new Set(steps).size).toBe(499)
  expect(first.filter((code) => second.includes(code))).toEqual([])
})
