import { expect, test } from 'vitest'
import { createSecretMatcher } from './secret-matcher.ts'

test.each([16, 255, 256, 257])('a secret of %i characters matches only itself', (length) => {
  const secret = 'k'.repeat(length)
  const isMatch = createSecretMatcher(secret)
  const mismatches = ['', secret.slice(1), `${secret}k`, `${secret}\0`, `${secret.slice(1)}j`]
  for (const mismatch of mismatches) {
    expect(isMatch(secret)).toBe(true)
    expect(isMatch(mismatch)).toBe(false)
  }
})

test('without a secret nothing matches', () => {
  expect(createSecretMatcher(undefined)('')).toBe(false)
})
