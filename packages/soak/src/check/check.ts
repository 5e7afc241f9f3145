import type { History } from '../history/history.ts'
import { checkAvailability } from './availability.ts'
import { checkFlatMemory } from './flat-memory.ts'
import { checkOneOwner } from './g1-one-owner.ts'
import { checkDurableWrites } from './g2-durable-writes.ts'
import { checkNoStaleReads } from './g3-no-stale-reads.ts'
import { checkClickCounts } from './g4-click-counts.ts'
import { checkLimits } from './g5-limits.ts'
import type { CheckResult } from './result.ts'

const CHECKS = [
  checkOneOwner,
  checkDurableWrites,
  checkNoStaleReads,
  checkClickCounts,
  checkLimits,
  checkAvailability,
  checkFlatMemory,
]

/** Depends on nothing but the history, so a saved one can be checked again anywhere. */
export function checkHistory(history: History): CheckResult[] {
  return CHECKS.map((runCheck) => runCheck(history))
}
