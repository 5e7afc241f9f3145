import assert from 'node:assert/strict'
import type { LimitRule, LimitStore, RateLimiter } from '@surehop/core'
import { ALGORITHM_NAMES } from '@surehop/core/storage/limit-store.ts'
import { createMemoryLimits } from '../memory/limits.ts'
import { type Checks, countTrue, createUniqueName, runConcurrently } from './check.ts'

const HOUR_MS = 3_600_000

function createRuleChecks(rule: LimitRule): Checks<LimitStore> {
  return {
    async [`${rule.algorithm} admits exactly its limit of 50 concurrent calls`](limits) {
      const [key, now] = [createUniqueName(), Date.now()]
      const decisions = await runConcurrently(() => limits.consume(rule, [{ key, cost: 1 }], now))
      assert.equal(countTrue(decisions.flat().map((decision) => decision.allowed)), rule.limit)
    },

    async [`${rule.algorithm} decides as it does in memory`](limits) {
      const [a, b, start] = [createUniqueName(), createUniqueName(), Date.now()]
      const calls = [4, 1, 4, 9, 4, 1].map((cost, i) => ({ key: i % 2 ? a : b, cost }))
      const reference = createMemoryLimits()
      for (const hours of [0, 0.01, 0.5, 0.4, 1.1, 1.7, 5]) {
        const now = start + Math.round(hours * HOUR_MS)
        assert.deepEqual(
          await limits.consume(rule, calls, now),
          await reference.consume(rule, calls, now),
        )
      }
    },
  }
}

export const limitChecks: Checks<LimitStore> = Object.assign(
  {},
  ...ALGORITHM_NAMES.map((algorithm) =>
    createRuleChecks({ algorithm, limit: 10, burst: 10, windowMs: HOUR_MS }),
  ),
)

export const limiterChecks: Checks<RateLimiter> = {
  async 'admits exactly its limit of 50 concurrent calls, separately for each key'(limiter) {
    const key = createUniqueName()
    const decisions = await runConcurrently(() => limiter.consume(key))
    const rejected = decisions.filter((decision) => !decision.allowed)
    assert.equal(decisions.length - rejected.length, decisions[0]?.limit)
    assert.ok(rejected.length > 0 && rejected.every(({ retryAfterMs }) => retryAfterMs > 0))
    assert.equal((await limiter.consume(createUniqueName())).allowed, true)
  },
}
