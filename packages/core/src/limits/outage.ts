import type { Decision, LimitRule } from '../storage/limit-store.ts'
import { LocalLimits } from './local-limits.ts'

export const OUTAGE_POLICIES = ['local', 'open', 'closed'] as const
/**
 * `open` allows every call, `closed` rejects every call, and `local` applies a per-process limit.
 */
export type OutagePolicy = (typeof OUTAGE_POLICIES)[number]

/** The instance count is unknown. With a quarter of the limit each, four stay within it. */
const LOCAL_LIMIT_DIVISOR = 4
const CLOSED_RETRY_MS = 1_000

type OutageDecider = (key: string, cost: number, now: number) => Decision

export function createOutageDecider(policy: OutagePolicy, rule: LimitRule): OutageDecider {
  if (policy === 'local') {
    const local = new LocalLimits()
    const localRule: LimitRule = {
      ...rule,
      limit: Math.ceil(rule.limit / LOCAL_LIMIT_DIVISOR),
      burst: Math.ceil(rule.burst / LOCAL_LIMIT_DIVISOR),
    }
    const rejectCall = createOutageDecider('closed', rule)
    return (key, cost, now) =>
      cost > localRule.burst ? rejectCall(key, cost, now) : local.consume(localRule, key, cost, now)
  }
  const allowed = policy === 'open'
  const waitMs = allowed ? 0 : CLOSED_RETRY_MS
  return () => ({
    allowed,
    limit: rule.burst,
    remaining: allowed ? rule.burst : 0,
    retryAfterMs: waitMs,
    resetMs: waitMs,
    delayMs: 0,
  })
}
