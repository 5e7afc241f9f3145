import { expect, test } from 'vitest'
import { parseRetryAfter } from './retry-after.ts'

test.each([
  ['120', 120_000],
  ['Fri, 02 Jan 2026 00:00:30 GMT', 30_000],
  ['Friday, 02-Jan-26 00:00:30 GMT', 30_000],
  ['Fri Jan  2 00:00:30 2026', 30_000],
  ['Thu, 01 Jan 2026 00:00:00 GMT', 0],
  ['99999999999', 86_400_000],
  ['-1', undefined],
  ['soon', undefined],
  [undefined, undefined],
])('Retry-After: %s', (header, wait) => {
  expect(parseRetryAfter(header, Date.UTC(2026, 0, 2))).toBe(wait)
})
