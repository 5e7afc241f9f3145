import { expect, test } from 'vitest'
import { formatParagraph, formatTable } from './text-layout.ts'

test('aligns columns by display width', () => {
  const lines = formatTable([
    { heading: 'store', cells: ['数据库', 'cafe\u0301'], isText: true },
    { heading: '速度', cells: ['1', '12345'], isText: false },
  ])
  expect(lines).toEqual(['  store    速度', '  数据库      1', '  cafe\u0301    12345'])
})

test('wraps wide characters at 110 terminal columns', () => {
  expect(formatParagraph('数'.repeat(120)).split('\n')).toEqual([
    '数'.repeat(55),
    `  ${'数'.repeat(54)}`,
    `  ${'数'.repeat(11)}`,
  ])
})

test('wraps at the last space that fits', () => {
  const firstLine = `${'a'.repeat(100)} ${'b'.repeat(9)}`
  expect(formatParagraph(`${firstLine} c`)).toBe(`${firstLine}\n  c`)
  expect(formatParagraph(`${firstLine}b c`)).toBe(`${'a'.repeat(100)}\n  ${'b'.repeat(10)} c`)
})
