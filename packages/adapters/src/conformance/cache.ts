import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import type { Cache } from '@surehop/core'
import { type Checks, createUniqueName, runConcurrently } from './check.ts'

const MINUTE_MS = 60_000

export const cacheChecks: Checks<Cache> = {
  async 'returns what was set last, in order, until it is deleted'(cache) {
    const [a, b] = [`a${createUniqueName()}`, `é"\\${createUniqueName()}`]
    const long = `["é\\", ${'x'.repeat(40_000)}]`
    await cache.set(
      [
        { key: a, value: 'old' },
        { key: b, value: long },
        { key: b, value: long },
      ],
      MINUTE_MS,
    )
    await cache.set([{ key: a, value: 'new' }], MINUTE_MS)
    assert.deepEqual(await cache.get([b, a.toUpperCase(), a]), [long, undefined, 'new'])
    await cache.delete([a, createUniqueName()])
    assert.deepEqual(await cache.get([a, b]), [undefined, long])
  },

  async 'expires an entry after its TTL'(cache) {
    const key = createUniqueName()
    await cache.set([{ key, value: 'brief' }], 20)
    // The backend uses its own clock, so the check must poll.
    const deadline = performance.now() + 2_000
    while ((await cache.get([key]))[0] !== undefined && performance.now() < deadline) {
      await delay(10)
    }
    assert.deepEqual(await cache.get([key]), [undefined])
  },

  async 'isolates the keys of 50 concurrent writers'(cache) {
    const name = createUniqueName()
    await runConcurrently((callIndex) =>
      cache.set([{ key: `${name}${callIndex}`, value: `${callIndex}` }], MINUTE_MS),
    )
    await runConcurrently(async (callIndex) =>
      assert.deepEqual(await cache.get([`${name}${callIndex}`]), [`${callIndex}`]),
    )
  },
}
