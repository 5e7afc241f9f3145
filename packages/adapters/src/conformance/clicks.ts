import assert from 'node:assert/strict'
import type { ClickBatch, ClickSink } from '@surehop/core'
import { type Checks, CONCURRENCY, createUniqueName, runConcurrently } from './check.ts'

function createBatch(writer: string, sequence: number, keys: string[], clicks = 1): ClickBatch {
  return { writer, sequence, links: keys.map((key) => ({ key, clicks, botClicks: 2 })) }
}

export const clickChecks: Checks<ClickSink> = {
  async 'sums batches, counts bots separately, and returns totals in key order'(sink) {
    const [writer, a, b] = [createUniqueName(), createUniqueName(), `é"\\${createUniqueName()}`]
    await sink.write(createBatch(writer, 1, [a, b], 3_000_000_000))
    await sink.write(createBatch(writer, 2, [b]))
    assert.deepEqual(await sink.totals([b, createUniqueName(), a]), [
      { clicks: 3_000_000_001, botClicks: 4 },
      { clicks: 0, botClicks: 0 },
      { clicks: 3_000_000_000, botClicks: 2 },
    ])
  },

  async 'ignores a repeat that arrives after a later batch'(sink) {
    const [writer, key] = [createUniqueName(), createUniqueName()]
    for (const sequence of [1, 1, 2, 1]) await sink.write(createBatch(writer, sequence, [key]))
    assert.deepEqual(await sink.totals([key]), [{ clicks: 2, botClicks: 4 }])
  },

  async 'counts 50 concurrent repeats of one batch once'(sink) {
    const key = createUniqueName()
    const batch = createBatch(createUniqueName(), 1, [key])
    await runConcurrently(() => sink.write(batch))
    assert.deepEqual(await sink.totals([key]), [{ clicks: 1, botClicks: 2 }])
  },

  async 'counts every batch of 50 concurrent writers'(sink) {
    const keys = Array.from({ length: 20 }, createUniqueName)
    await runConcurrently((callIndex) =>
      sink.write(createBatch(createUniqueName(), 1, callIndex % 2 ? keys : keys.toReversed())),
    )
    const expected = keys.map(() => ({ clicks: CONCURRENCY, botClicks: 2 * CONCURRENCY }))
    assert.deepEqual(await sink.totals(keys), expected)
  },
}

export const raiseChecks: Checks<Required<Pick<ClickSink, 'raise' | 'totals'>>> = {
  async 'raises totals, and never lowers them'(sink) {
    const key = createUniqueName()
    await sink.raise([{ key, clicks: 7, botClicks: 0 }])
    await sink.raise([{ key, clicks: 7, botClicks: 0 }])
    await sink.raise([{ key, clicks: 3, botClicks: 2 }])
    assert.deepEqual(await sink.totals([key]), [{ clicks: 7, botClicks: 2 }])
  },
}

export const clickDeletionChecks: Checks<ClickSink & Required<Pick<ClickSink, 'delete'>>> = {
  async 'deletes the totals and daily counts of the given keys, and no others'(sink) {
    const keys = [createUniqueName(), createUniqueName()] as const
    const days = [20_000, 20_100]
    await sink.write(createBatch(createUniqueName(), 1, [...keys]))
    await sink.days?.write(
      0,
      keys.flatMap((key) => days.map((day) => ({ key, day, counts: '{}' }))),
    )
    await sink.delete([keys[0], createUniqueName()])
    assert.deepEqual(await sink.totals(keys), [
      { clicks: 0, botClicks: 0 },
      { clicks: 1, botClicks: 2 },
    ])
    if (!sink.days) return
    const rows = await sink.days.range(keys, 0, 30_000)
    assert.deepEqual(
      rows.map(({ key }) => key),
      [keys[1], keys[1]],
    )
  },
}
