import { expect, test } from 'vitest'
import { formatTable } from './table.ts'

test('columns are aligned by display width', async () => {
  const table = await formatTable([
    ['Owner', 'Clicks'],
    ['日本語店', 1_200],
    ['cafe\u0301', 3],
    ['👩‍👩‍👧', 45],
  ])
  expect(table.split('\n')).toEqual([
    'Owner     Clicks',
    '日本語店   1,200',
    'cafe\u0301           3',
    '👩‍👩‍👧            45',
  ])
})

test.each([
  ['x', 70, 69],
  ['語', 35, 34],
  ['👩‍👩‍👧', 35, 34],
  ['e\u0301', 70, 69],
])('a cell of %s is truncated above 70 columns', async (grapheme, maxCount, prefixCount) => {
  expect(await formatTable([[grapheme.repeat(maxCount)]])).toBe(grapheme.repeat(maxCount))
  expect(await formatTable([[grapheme.repeat(maxCount + 1)]])).toBe(
    `${grapheme.repeat(prefixCount)}…`,
  )
})

test('control and bidirectional characters become spaces', async () => {
  expect(await formatTable([['a\x1b[2J\u202eb']])).toBe('a [2J b')
})
