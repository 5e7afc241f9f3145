import { memoryStore } from '@surehop/adapters/memory'
import { createRateLimiter } from '@surehop/core'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createManualClock } from '#support/clock'
import { intercept, neverSettle, rejectConnection, runConcurrently } from '#support/faults'
import { describeEachDatabase } from '#support/servers'
import { createTestInstance, OLD_URL } from '#support/shortener'
import { ALGORITHM_NAMES } from '../storage/limit-store.ts'
import { ALGORITHMS } from './algorithms.ts'
import { LocalLimits } from './local-limits.ts'

const countAllowed = async (limiter, calls) =>
  (await runConcurrently(calls, () => limiter.consume('key'))).filter(
    (decision) => decision.allowed,
  ).length

test.each([
  // Admitted of 20 calls at 59 s, 61 s and 90 s, under 10 a minute.
  ['fixed-window', [10, 10, 0]],
  ['sliding-log', [10, 0, 0]],
  ['sliding-counter', [10, 0, 5]],
  ['token-bucket', [10, 0, 5]],
  ['leaky-bucket', [10, 0, 5]],
])('%s around the end of a window', async (algorithm, expected) => {
  const clock = createManualClock()
  const limiter = createRateLimiter({ rate: '10/min', algorithm, clock })
  const counts = []
  for (const ms of [59_000, 2_000, 29_000]) {
    counts.push(await clock.advance(ms).then(() => countAllowed(limiter, 20)))
  }
  expect(counts).toEqual(expected)
})

test('a leaky bucket delays calls, and a shortener waits for delayMs', async () => {
  const clock = createManualClock()
  const options = { rate: '10/s', burst: 3, algorithm: 'leaky-bucket', clock }
  const limiter = createRateLimiter(options)
  expect(
    (await runConcurrently(4, () => limiter.consume('a'))).map(
      ({ allowed, delayMs }) => allowed && delayMs,
    ),
  ).toEqual([0, 100, 200, false])

  const { links, calls } = createTestInstance({ clock, limiter: createRateLimiter(options) })
  const results = runConcurrently(4, () =>
    links.shorten(OLD_URL).catch((error) => [error.code, error.retryAfterMs]),
  )
  await clock.advance(199)
  expect(calls.insert).toHaveLength(2)
  expect((await clock.advanceUntilSettled(results)).at(-1)).toEqual(['rate-limited', 100])
})

test.each(ALGORITHM_NAMES)(
  '%s reports exact values of remaining, retryAfterMs and resetMs',
  async (algorithm) => {
    const steps = fc.array(
      fc.tuple(fc.integer({ min: -200, max: 900 }), fc.integer({ min: 1, max: 7 })),
      { minLength: 10, maxLength: 60 },
    )
    const rule = { algorithm, limit: 7, burst: 7, windowMs: 1_000 }
    const property = fc.property(steps, (calls) => {
      const state = []
      const probe = (time, cost) => ALGORITHMS[algorithm](rule, [...state], time, cost)
      let now = 1e12
      for (const [elapsed, cost] of calls) {
        now += elapsed
        const { allowed, remaining, retryAfterMs, resetMs } = ALGORITHMS[algorithm](
          rule,
          state,
          now,
          cost,
        )
        expect(probe(now, remaining).allowed).toBe(true)
        if (remaining < 7) expect(probe(now, remaining + 1).allowed).toBe(false)
        if (!allowed) {
          expect(
            [-1, 0].map((offsetMs) => probe(now + retryAfterMs + offsetMs, cost).allowed),
          ).toEqual([false, true])
        }
        expect(probe(now + resetMs, 7)).toEqual(ALGORITHMS[algorithm](rule, [], now + resetMs, 7))
      }
    })
    await fc.assert(property, { seed: 5, numRuns: 60 })
  },
)

test('a limit of 30 days works, without a timer', async () => {
  const clock = createManualClock()
  const limiter = createRateLimiter({ rate: { limit: 1, windowMs: 30 * 86_400_000 }, clock })
  await limiter.consume('key')
  await clock.advance(30 * 86_400_000 - 1)
  expect([await countAllowed(limiter, 1), clock.timers()]).toEqual([0, 0])
  await clock.advance(1)
  expect(await countAllowed(limiter, 2)).toBe(1)
})

test('idle keys do not accumulate in memory', () => {
  const limits = new LocalLimits()
  const rule = { algorithm: 'token-bucket', limit: 1, burst: 1, windowMs: 100 }
  for (let now = 0; now < 50_000; now++) limits.consume(rule, `${now}`, 1, now)
  expect(limits.size).toBeLessThan(3_000)
})

test.each([
  [{ rate: 'fast' }, 'rate: must be a rate'],
  [{ algorithm: 'fixed-window', burst: 2 }, 'burst: only applies'],
  [{ algorithm: 'sliding-log', rate: '20000/hour' }, 'use sliding-counter'],
  [{ store: Promise.resolve() }, 'already awaited'],
])('rejects the options %j', (options, message) => {
  expect(() => createRateLimiter({ rate: '5/s', ...options })).toThrow(message)
})

describeEachDatabase((newStore) => {
  test.each(ALGORITHM_NAMES)(
    '%s: three busy instances admit 100 in all, whatever the key',
    async (algorithm) => {
      const { open } = newStore()
      const options = { rate: '100/hour', algorithm, clock: () => 1.8e12, deadlineMs: 30_000 }
      const limiters = await runConcurrently(3, async () =>
        createRateLimiter({ ...options, store: await open() }),
      )
      const counts = await runConcurrently(12, async (i) => {
        let count = 0
        for (let n = 0; n < 25; n++) {
          count += (await limiters[i % 3].consume(`\0é${'long'.repeat(2_000)}`)).allowed
        }
        return count
      })
      expect(counts.reduce((a, b) => a + b)).toBe(100)
    },
  )
})

describe.each([
  ['rejects connections', rejectConnection],
  ['hangs', neverSettle],
])('while the store %s', (_, fault) => {
  test.each([
    ['open', 100],
    ['closed', 0],
    [undefined, 10],
  ])('the policy %s admits %i, within the timeout', async (outage, expected) => {
    const [clock, events] = [createManualClock(), []]
    const { view, hooks } = intercept(memoryStore().limits)
    const limiter = createRateLimiter({
      rate: '40/hour',
      store: view,
      outage,
      clock,
      onEvent: (event) => events.push(event),
    })
    hooks.consume = fault
    const allowedCount = countAllowed(limiter, 100)
    await clock.advance(500)
    expect(await allowedCount).toBe(expected)
    delete hooks.consume
    expect(await countAllowed(limiter, 100)).toBe(40)
    expect(events).toMatchObject([
      { type: 'limiter-outage', level: 'warn' },
      { type: 'limiter-recovered' },
    ])
  })
})

describe('the approximate mode', () => {
  function createLimiters(size, options) {
    const clock = createManualClock()
    const { view, calls } = intercept(memoryStore().limits)
    const createLimiter = (approximate) =>
      createRateLimiter({ rate: '1000/hour', store: view, approximate, clock, ...options })
    return {
      clock,
      calls,
      exact: createLimiter(false),
      limiters: Array.from({ length: size }, () => createLimiter(true)),
    }
  }

  test('makes no round trip for a call, syncs within 200 ms or at close, and then holds no timer', async () => {
    const {
      limiters: [limiter],
      exact,
      clock,
      calls,
    } = createLimiters(1)
    expect([await countAllowed(limiter, 30), calls.consume.length]).toEqual([30, 0])
    await clock.advance(200)
    expect([(await exact.consume('key', 0)).remaining, clock.timers()]).toEqual([970, 0])
    await countAllowed(limiter, 5)
    await limiter.close()
    expect((await exact.consume('key', 0)).remaining).toBe(965)
  })

  test.each(['fixed-window', 'sliding-log', 'sliding-counter', 'token-bucket'])(
    '%s overshoots by at most a tenth for each instance',
    async (algorithm) => {
      const { limiters, clock, calls } = createLimiters(3, { algorithm })
      let total = 0
      for (let round = 0; round < 40; round++) {
        for (const limiter of limiters) total += await countAllowed(limiter, 37)
        await clock.advance(20)
      }
      expect(total).toBeGreaterThanOrEqual(1_000)
      expect(total).toBeLessThanOrEqual(1_300)
      expect(calls.consume.length).toBeLessThan(100)
    },
  )

  test('allows nothing locally once the store is known to be down', async () => {
    const clock = createManualClock()
    const limiter = createRateLimiter({
      rate: '600/min',
      approximate: true,
      outage: 'closed',
      store: { consume: rejectConnection },
      clock,
      onEvent() {},
    })
    await limiter.consume('first')
    await clock.advance(200)
    expect(await countAllowed(limiter, 10)).toBe(0)
  })

  test('deducts an overshoot from the next window', async () => {
    const {
      limiters: [limiter],
      exact,
      clock,
    } = createLimiters(1, { algorithm: 'fixed-window' })
    await exact.consume('key', 1_000)
    const overshoot = await countAllowed(limiter, 500)
    await clock.advance(3_600_000)
    expect([overshoot, await countAllowed(limiter, 2_000)]).toEqual([100, 900])
  })
})
