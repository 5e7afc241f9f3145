import { base36, base62, randomCodes, unambiguous } from '@surehop/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

test.each([
  [0, '0'],
  [10, 'a'],
  [36, 'A'],
  [61, 'Z'],
  [62, '10'],
  [3843, 'ZZ'],
  [3844, '100'],
])('base62 writes %i as %s', (value, code) => {
  expect(base62.encode(value)).toBe(code)
  expect(base62.decode(code)).toBe(value)
})

test('base36 matches toString(36), and every alphabet decodes what it encoded', async () => {
  const property = fc.property(fc.bigInt(0n, 2n ** 80n), fc.maxSafeNat(), (big, small) => {
    expect(base36.encode(big)).toBe(big.toString(36))
    for (const alphabet of [base62, base36, unambiguous]) {
      expect(alphabet.decodeBig(alphabet.encode(big, 20))).toBe(big)
      expect(alphabet.decode(alphabet.encode(small))).toBe(small)
    }
  })
  await fc.assert(property, { seed: 1 })
})

test('rejects what it cannot convert exactly', () => {
  for (const value of [-1, 1.5, Number.NaN, 2 ** 53]) {
    expect(() => base62.encode(value)).toThrow('whole number')
  }
  expect(() => base62.decode('a-b')).toThrow('"-" is not a digit')
  expect(() => base62.decode('')).toThrow('empty')
  expect(() => base62.decode('ZZZZZZZZZZ')).toThrow('decodeBig')
})

test('random codes are seven unbiased base62 characters', () => {
  const codes = randomCodes()
  const counts = new Map()
  for (let i = 0; i < 62_000; i++) {
    for (const digit of codes.next()) counts.set(digit, (counts.get(digit) ?? 0) + 1)
  }
  expect([...counts.keys()].sort()).toEqual([...base62.digits].sort())
  // Uniform draws exceed 160 about once in 10^10 runs. Taking bytes modulo 62 scores about 2,900.
  const chiSquare = [...counts.values()].reduce(
    (sum, count) => sum + (count - 7_000) ** 2 / 7_000,
    0,
  )
  expect(chiSquare).toBeLessThan(160)
})

test('a smaller alphabet gets a longer code', () => {
  expect(randomCodes({ alphabet: 'base36' }).next()).toMatch(/^[0-9a-z]{8}$/)
  expect(randomCodes({ alphabet: unambiguous }).next()).toMatch(/^[^01ilo]{9}$/)
  expect(randomCodes({ alphabet: 'ab', length: 5 }).next()).toMatch(/^[ab]{5}$/)
})

test.each(['base58', 'a', 'aab', 'ab/', 7])('rejects the alphabet %s', (alphabet) => {
  expect(() => randomCodes({ alphabet })).toThrow('alphabet: must be base62')
})
