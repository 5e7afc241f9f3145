import { z } from 'zod'
import type { Decision, LimitRule, Rate } from '../storage/limit-store.ts'

/**
 * Decides one call from (state, now, cost) alone, and advances `state` in place. An empty state is
 * a new key. Instances' clocks differ, so `now` may be earlier than a time in the state.
 */
export type Algorithm = (rule: LimitRule, state: number[], now: number, cost: number) => Decision

const UNIT_MS = new Map(Object.entries({ s: 1_000, min: 60_000, hour: 3_600_000, day: 86_400_000 }))

const rateSchema = z.strictObject({
  limit: z.int().min(1).max(1e9),
  windowMs: z
    .int()
    .min(1)
    .max(366 * 86_400_000),
})

/** `600/min`, or the same as an object. */
export const rateOption: z.ZodType<Rate, Rate | string> = z
  .custom<Rate | string>()
  .transform((input, context) => {
    if (typeof input !== 'string') return input
    const [, limit, unit = ''] = /^([1-9]\d{0,9})\s*\/\s*(\w+)$/.exec(input.trim()) ?? []
    const windowMs = UNIT_MS.get(unit.toLowerCase())
    if (windowMs) return { limit: Number(limit), windowMs }
    context.addIssue('must be a rate such as 10/s, 600/min, 1000/hour or 5000/day')
    return z.NEVER
  })
  .pipe(rateSchema)
