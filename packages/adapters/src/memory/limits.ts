import type { LimitStore } from '@surehop/core'
import { LocalLimits } from '@surehop/core/limits/local-limits.ts'

/** Limits that several limiters in one process can share. */
export function createMemoryLimits(): LimitStore {
  const limits = new LocalLimits()
  return {
    consume: async (rule, calls, now) =>
      calls.map(({ key, cost }) => limits.consume(rule, key, cost, now)),
  }
}
