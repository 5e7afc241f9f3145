import { isUnexpected, type TrapResult } from '../runner.ts'

export interface Score {
  lines: string[]
  unexpectedCount: number
}

export function computeScore(results: TrapResult[], free: boolean): Score {
  const outcomes = results.flatMap((result) => result.outcomes)
  const fixedOutcomes = outcomes.filter(({ variant }) => variant.kind === 'fixed')
  const naiveOutcomes = outcomes.filter(({ variant }) => variant.kind !== 'fixed')
  const naiveFailureCount = naiveOutcomes.filter(
    ({ invariantHeld, crashed }) => !invariantHeld && !crashed,
  ).length
  const fixedPassCount = fixedOutcomes.filter(({ invariantHeld }) => invariantHeld).length
  const skippedCount = results.filter((result) => result.skipped).length
  const unexpectedCount = outcomes.filter((outcome) => isUnexpected(outcome, free)).length
  const isTargetRun = fixedOutcomes.some(({ variant }) => variant.name === 'target')
  const lines = [
    naiveOutcomes.length > 0 &&
      `${naiveFailureCount} of ${naiveOutcomes.length} naive designs ${free ? 'failed without gates' : 'failed as predicted'}`,
    fixedOutcomes.length > 0 &&
      `${fixedPassCount} of ${fixedOutcomes.length} ${isTargetRun ? 'traps passed' : 'fixes held'}`,
    `${skippedCount} ${skippedCount === 1 ? 'trap' : 'traps'} skipped`,
    `${unexpectedCount} unexpected ${unexpectedCount === 1 ? 'result' : 'results'}`,
  ]
  return { lines: lines.filter((line) => line !== false), unexpectedCount }
}

/** Builds the object that `--json` writes. */
export function toJsonReport(results: TrapResult[]): object {
  const traps = results.map(({ trap, backend, outcomes, skipped }) => ({
    name: trap.name,
    backend,
    skipped,
    variants: outcomes.map(({ variant: { name, kind }, invariantHeld, summary }) => ({
      name,
      kind,
      held: invariantHeld,
      summary,
    })),
  }))
  return { traps }
}
