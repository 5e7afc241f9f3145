import { expect, test } from 'vitest'
import { createPagingWorkload } from './queries.ts'

const server = { url: 'http://127.0.0.1', codes: [...'abcdef'] }

/** Returns whether each page is accepted. All links have the same `createdAt`. */
function checkPages(...pages) {
  const { isCorrect } = createPagingWorkload(2)(server)
  return pages.map(([codes, nextCursor], index) => {
    const items = [...codes].map((code) => ({ code, createdAt: '2030-01-01T00:00:00.000Z' }))
    return isCorrect(index, { status: 200, body: JSON.stringify({ items, nextCursor }) })
  })
}

test('accepts two full passes over all links', () => {
  const allPages = [
    ['ab', 'b'],
    ['cd', 'd'],
    ['ef', null],
  ]
  expect(checkPages(...allPages, ...allPages)).not.toContain(false)
})

test('rejects a repeated page', () => {
  expect(checkPages(['ab', 'b'], ['ab', 'b'])).toEqual([true, false])
})

test('rejects a list that ends early', () => {
  expect(checkPages(['ab', 'b'], ['cd', null])).toEqual([true, false])
})
