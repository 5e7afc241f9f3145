import assert from 'node:assert/strict'
import { type ClickSink, type DayStore, FOLD_LEASE_MS, type Fold, firstDayOf } from '@surehop/core'
import { type Checks, createUniqueName, runConcurrently } from './check.ts'

type Subject = ClickSink & { days: DayStore }

const FAR_FUTURE = 9e12

/** Discards the batches that earlier checks left pending, then writes one batch per text. */
async function resetInbox(sink: Subject, ...texts: string[]): Promise<void> {
  for (
    let rollup = await sink.days.beginFold(FAR_FUTURE);
    rollup;
    rollup = await sink.days.beginFold(FAR_FUTURE)
  ) {
    await sink.days.endFold(rollup.round)
  }
  for (const events of texts) {
    await sink.write({ writer: createUniqueName(), sequence: 1, links: [], events })
  }
}

function readEvents(days: DayStore, { round, batches }: Fold): Promise<(string | undefined)[]> {
  return Promise.all(Array.from({ length: batches }, (_, batch) => days.eventsOf(round, batch)))
}

export const dayChecks: Checks<Subject> = {
  async "keeps a repeated batch's events once, and gives them to one of 50 concurrent aggregators"(
    sink,
  ) {
    await resetInbox(sink)
    const batch = {
      writer: createUniqueName(),
      sequence: 1,
      links: [{ key: createUniqueName(), clicks: 1, botClicks: 0 }],
      events: 'é"\\\n',
    }
    await runConcurrently(() => sink.write(batch))
    const rollups = (await runConcurrently(() => sink.days.beginFold(0))).filter(
      (rollup) => rollup !== undefined,
    )
    assert.deepEqual(await Promise.all(rollups.map((rollup) => readEvents(sink.days, rollup))), [
      [batch.events],
    ])
  },

  async 'reassigns an expired round unchanged, and ignores a late endFold'(sink) {
    const { days } = sink
    await resetInbox(sink, 'a', 'b')
    const first = await days.beginFold(0)
    assert.ok(first)
    assert.deepEqual(await readEvents(days, first), ['a', 'b'])
    await sink.write({ writer: createUniqueName(), sequence: 1, links: [], events: 'c' })
    assert.equal(await days.beginFold(FOLD_LEASE_MS - 1), undefined)
    assert.deepEqual(await days.beginFold(FOLD_LEASE_MS), first)
    await days.endFold(first.round)
    await days.endFold(first.round)
    assert.equal(await days.eventsOf(first.round, 0), undefined)
    const second = await days.beginFold(FOLD_LEASE_MS)
    assert.ok(second && second.round > first.round)
    await days.endFold(first.round)
    assert.deepEqual(await days.beginFold(FAR_FUTURE), second)
    assert.deepEqual(await readEvents(days, second), ['c'])
    assert.equal(await days.eventsOf(first.round, 0), undefined)
  },

  async 'writes a row once in each step'({ days }) {
    const id = { key: `é${createUniqueName()}`, day: 20_000 }
    await days.write(0, [{ ...id, counts: 'restored' }])
    assert.deepEqual(await days.read([id]), ['restored'])
    async function expectAfter(step: number, counts: string, expected: string): Promise<void> {
      await days.write(step, [{ ...id, counts }])
      assert.deepEqual(await days.read([{ ...id, day: 20_001 }, id]), [undefined, expected])
    }
    const specialText = '["é\\", 2]'
    await expectAfter(9, 'first', 'first')
    await expectAfter(9, 'again', 'first')
    await expectAfter(10, specialText, specialText)
    await expectAfter(9, 'late', specialText)
  },

  async 'reads a range across months, and drops whole months'({ days }) {
    const [key, march] = [createUniqueName(), firstDayOf(602)]
    const rows = [-40, -1, 0, 1, 400].map((offset) => ({
      key,
      day: march + offset,
      counts: `${offset}`,
    }))
    await days.write(1, [...rows, { key: createUniqueName(), day: march, counts: 'other' }])
    const readRange = async (from: number, to: number): Promise<unknown> =>
      (await days.range([key, createUniqueName()], from, to)).sort((a, b) => a.day - b.day)
    assert.deepEqual(await readRange(march - 1, march), rows.slice(1, 3))
    await days.dropBefore(602)
    assert.deepEqual(await readRange(0, 2_900_000), rows.slice(2))
  },
}
