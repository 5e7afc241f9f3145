import assert from 'node:assert/strict'
import type { Uses } from '@surehop/core'
import { type Checks, createUniqueName, runConcurrently } from './check.ts'

export const useChecks: Checks<Uses> = {
  async 'raises a count up to its limit, never lowers it, and returns the previous count'(uses) {
    const [key, other] = [`z${createUniqueName()}`, createUniqueName()]
    const take = (count: number, limit: number): Promise<number[]> =>
      uses.take([
        { key, count, limit },
        { key: other, count: 3, limit: 2 },
      ])
    assert.deepEqual(await take(2, 5), [0, 0])
    assert.deepEqual(await take(9, 5), [2, 2])
    assert.deepEqual(await take(1, 3), [5, 2])
    assert.deepEqual(await take(1, 8), [5, 2])
    assert.deepEqual(await uses.read([key, createUniqueName(), other]), [6, 0, 2])
  },

  async 'admits exactly 10 of 50 concurrent visitors under a limit of 10'(uses) {
    const key = createUniqueName()
    const before = (await runConcurrently(() => uses.take([{ key, count: 1, limit: 10 }]))).flat()
    assert.equal(before.filter((count) => count < 10).length, 10)
  },
}

export const useDeletionChecks: Checks<Required<Uses>> = {
  async 'deletes the counts of the given keys, and no others'(uses) {
    const [deleted, retained] = [createUniqueName(), createUniqueName()]
    await uses.take([deleted, retained].map((key) => ({ key, count: 2, limit: 5 })))
    await uses.delete([deleted, createUniqueName()])
    assert.deepEqual(await uses.read([deleted, retained]), [0, 2])
  },
}
