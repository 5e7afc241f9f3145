import { expect, test } from 'vitest'
import { StringInterner } from './string-interner.ts'

test('assigns each distinct key one index, in insertion order', () => {
  const keys = Array.from({ length: 1_000 }, (_, i) => (i * 7_919).toString(36))
  const interner = new StringInterner()
  for (const key of [...keys, ...keys]) interner.add(key)
  expect(interner.keys).toHaveLength(keys.length)
  expect(keys.filter((key, i) => interner.find(key) !== i)).toEqual([])
  expect(interner.find('never added')).toBe(-1)
})
