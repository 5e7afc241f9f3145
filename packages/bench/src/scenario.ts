import type { Defer } from './cleanup.ts'
import type { Comparison, Result } from './run.ts'
import type { Sample } from './sample.ts'

export interface RunningContender {
  runRound(seconds: number): Promise<Sample>
  /** Called after the last round. Resolves to the problems found in the contender's state. */
  verifyState?(): Promise<string[]>
}

export interface ContenderInfo {
  name: string
  /** Defaults to `surehop`. */
  kind?: Result['kind']
  /** The user supplied it, with `--config` or `--url`. */
  isCustom?: boolean
}

export interface Contender extends ContenderInfo {
  start(defer: Defer): Promise<RunningContender>
}

export interface RoundSchedule {
  /** 0 for work that also runs without a warm-up in production. */
  warmUpSeconds: number
  roundSeconds: number
  roundCount: number
}

/** Contenders that do one job. The first is the baseline of the ratios. */
export interface Scenario {
  name: string
  title: string
  contenders: Contender[]
  schedule: RoundSchedule
  judgedBy?: Comparison['judgedBy']
  /** It runs when no scenario is named and `--full` is not set. */
  runsByDefault?: boolean
}

/** Creates the schedule for rounds that each run one whole step, such as a command. */
export function createStepSchedule(roundCount: number): RoundSchedule {
  return { warmUpSeconds: 0, roundSeconds: 0, roundCount }
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US')
}

/**
 * Creates one scenario with 50 callers, whose calls can be batched, and one with a single caller.
 */
export function createConcurrencyVariants(
  createScenario: (callerCount: number, callersLabel: string) => Scenario,
): Scenario[] {
  return [createScenario(50, '50 callers'), createScenario(1, 'one caller')]
}
