import assert from 'node:assert/strict'
import type { Slots, Swap } from '@surehop/core'
import { type Checks, countTrue, createUniqueName, runConcurrently } from './check.ts'

const HOUR_MS = 3_600_000

function createSwap(
  name: string,
  expected: string | undefined,
  value: string,
  expiresAt: number | null = null,
): Swap {
  return { name, expected, value, expiresAt }
}

export const slotChecks: Checks<Slots> = {
  async 'swaps only the expected value, and returns the stored values in order'(slots) {
    const [a, b, c] = [`z${createUniqueName()}`, createUniqueName(), createUniqueName()]
    const specialText = '12="é\\,{}'
    await slots.swap(
      [createSwap(a, undefined, specialText), createSwap(b, undefined, 'b')],
      Date.now(),
    )
    assert.deepEqual(
      await slots.swap(
        [createSwap(a, undefined, 'x'), createSwap(b, 'b', specialText), createSwap(c, 'c', 'x')],
        Date.now(),
      ),
      [
        { swapped: false, value: specialText },
        { swapped: true, value: specialText },
        { swapped: false, value: undefined },
      ],
    )
  },

  async "counts a slot as empty from its expiry, by the caller's clock"(slots) {
    const [name, now] = [createUniqueName(), Date.now()]
    await slots.swap([createSwap(name, undefined, 'old', now + HOUR_MS)], now)
    const attemptSwap = async (expected: string | undefined, timestamp: number): Promise<unknown> =>
      (await slots.swap([createSwap(name, expected, 'new')], timestamp))[0]
    assert.deepEqual(await attemptSwap(undefined, now + HOUR_MS - 1), {
      swapped: false,
      value: 'old',
    })
    assert.deepEqual(await attemptSwap('old', now + HOUR_MS), { swapped: false, value: undefined })
    assert.deepEqual(await attemptSwap(undefined, now + HOUR_MS), { swapped: true, value: 'new' })
  },

  async 'lets exactly one of 50 concurrent swaps fill a slot, and one replace it'(slots) {
    const name = createUniqueName()
    let stored: string | undefined
    for (const round of ['fill', 'replace']) {
      const results = (
        await runConcurrently((callIndex) =>
          slots.swap([createSwap(name, stored, `${round}${callIndex}`)], Date.now()),
        )
      ).flat()
      assert.equal(
        countTrue(results.map((result) => result.swapped)),
        1,
        'the number of successful writes',
      )
      stored = results.find((result) => result.swapped)?.value
      assert.deepEqual(new Set(results.map((result) => result.value)), new Set([stored]))
    }
  },
}
