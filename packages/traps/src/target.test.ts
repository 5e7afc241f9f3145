import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { createTestDirectory } from '#support/http'
import { loadTarget } from './target.ts'

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn() }))

/** Loads a target whose `clicks` returns each of `counts` in order. */
async function loadDesign(counts, extraSource) {
  const path = join(createTestDirectory(), 'target.mjs')
  writeFileSync(
    path,
    `const counts = ${JSON.stringify(counts)}
    export default { create() {}, edit() {}, visit() {}, clicks: () => counts.shift(), ${extraSource} }`,
  )
  const target = await loadTarget(path)
  const startServer = await target.getVariant({ targetOptions: [] }).build()
  return startServer()
}

test.each([
  ['polls until two reads are equal', [1, 5, 5, 9], '', 5, 2],
  ['stops after eight polls', [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], '', 8, 8],
  ['reads once if the target exports flush', [1, 5, 5], 'flush() {}', 1, 0],
])('getClickCount %s', async (_, counts, extraSource, expectedCount, pollCount) => {
  const design = await loadDesign(counts, extraSource)
  vi.mocked(delay).mockClear()
  expect(await design.getClickCount('code')).toBe(expectedCount)
  expect(vi.mocked(delay).mock.calls).toEqual(Array(pollCount).fill([1_500]))
})
