import type { RoundSchedule } from '../scenario.ts'

/** The data sizes and round schedules, which `--full` increases. */
export interface Scale {
  /** How many links most scenarios have. */
  linkCount: number
  /** For operations whose cost may grow with the size of the store. */
  largeLinkCount: number
  maxLinkCount: number
  /** Clicks are flushed each second, so a round ends just after a flush and includes its cost. */
  redirectSchedule: RoundSchedule
  httpSchedule: RoundSchedule
  /**
   * For operations with no deferred work. Many short rounds spread the machine's noise more evenly.
   */
  inProcessSchedule: RoundSchedule
}

export const QUICK_SCALE: Scale = {
  linkCount: 20_000,
  largeLinkCount: 50_000,
  maxLinkCount: 500_000,
  redirectSchedule: { warmUpSeconds: 0.5, roundSeconds: 1.1, roundCount: 3 },
  httpSchedule: { warmUpSeconds: 0.7, roundSeconds: 0.3, roundCount: 3 },
  inProcessSchedule: { warmUpSeconds: 0.06, roundSeconds: 0.03, roundCount: 5 },
}

export const FULL_SCALE: Scale = {
  linkCount: 100_000,
  largeLinkCount: 1_000_000,
  maxLinkCount: 5_000_000,
  redirectSchedule: { warmUpSeconds: 1.1, roundSeconds: 2.1, roundCount: 5 },
  httpSchedule: { warmUpSeconds: 1.5, roundSeconds: 1, roundCount: 5 },
  inProcessSchedule: { warmUpSeconds: 0.3, roundSeconds: 0.08, roundCount: 11 },
}
