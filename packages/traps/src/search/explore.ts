import type { SearchCase } from './cases.ts'
import type { ServiceFactory } from './design.ts'
import { findViolation, type History } from './history.ts'
import { ScheduleRun } from './run.ts'

interface Violation {
  reason: string
  steps: string[]
}

export interface SearchResult {
  /** All the schedules of the case, unless a violation ended the search. */
  scheduleCount: number
  /** How many times the case was run in order to cover them. */
  runCount: number
  violation: Violation | undefined
}

interface ExploreOptions {
  /** False runs every schedule to its end, which serves to check the merging. */
  merge?: boolean
  onHistory?(history: History): void
}

/**
 * Explores every schedule of a case, depth first, until one violates a guarantee. A running
 * instance cannot be cloned, so each branch replays its moves from the start. The only reduction is
 * state merging: a schedule that reaches an explored state (see `ScheduleRun.serializeState`)
 * stops, and counts the schedules found from that state. No outcome is lost, because those
 * schedules were checked, and neither the instances nor the checker can distinguish the two
 * prefixes.
 */
export async function exploreSchedules(
  design: ServiceFactory,
  testCase: SearchCase,
  { merge = true, onHistory }: ExploreOptions = {},
): Promise<SearchResult> {
  const scheduleCountByState = new Map<string, number>()
  const path: number[] = []
  let runCount = 0
  let violation: Violation | undefined

  async function replay(): Promise<ScheduleRun> {
    runCount++
    const run = await ScheduleRun.start(design, testCase)
    for (const index of path) await run.applyMove(index)
    return run
  }

  async function checkHistory(run: ScheduleRun): Promise<number> {
    if (!findViolation(run.history)) await run.visitBothInstances()
    onHistory?.(run.history)
    const reason = findViolation(run.history)
    if (reason) violation = { reason, steps: run.steps }
    return 1
  }

  async function exploreMoves(run: ScheduleRun, moveCount: number): Promise<number> {
    let subtreeCount = 0
    for (let index = 0; index < moveCount && !violation; index++) {
      const next = index === 0 ? run : await replay()
      await next.applyMove(index)
      path.push(index)
      subtreeCount += await visitState(next)
      path.pop()
    }
    return subtreeCount
  }

  async function visitState(run: ScheduleRun): Promise<number> {
    const state = run.serializeState()
    const knownCount = scheduleCountByState.get(state)
    if (knownCount !== undefined) return knownCount
    const moveCount = run.listMoves().length
    const subtreeCount = await (moveCount === 0 ? checkHistory(run) : exploreMoves(run, moveCount))
    if (merge) scheduleCountByState.set(state, subtreeCount)
    return subtreeCount
  }

  const scheduleCount = await visitState(await replay())
  return { scheduleCount, runCount, violation }
}
