import type { Operation } from './operations.ts'

/** One operation as its user observed it. It does not reveal which design ran. */
export interface Observation {
  operation: Operation
  /** The operations that had returned when this one began. */
  predecessors: readonly Observation[]
  /** Undefined until it returns. */
  result: string | undefined
}

export type History = readonly Observation[]

type Rule = (observation: Observation, history: History) => string | undefined

const WRITE_RESULTS = {
  create: ['ok', 'alias-taken'],
  edit: ['ok', 'not-found'],
  delete: ['ok', 'not-found'],
}

function filterSuccessful(history: History, kind: Operation['kind']): Observation[] {
  return history.filter(({ operation, result }) => operation.kind === kind && result === 'ok')
}

function describeOperation({ operation }: Observation): string {
  return `${operation.user}'s ${operation.kind}`
}

/** Schedules inject no faults, so any hang or unexpected error is a violation. */
const checkCallReturned: Rule = (observation) => {
  const { operation, result } = observation
  if (result === undefined) return `${describeOperation(observation)} never returned`
  if (operation.kind === 'resolve' || WRITE_RESULTS[operation.kind].includes(result)) return
  return `${describeOperation(observation)} failed with ${result}`
}

const checkSingleWinner: Rule = (observation, history) => {
  if (observation.operation.kind !== 'create') return
  const winners = filterSuccessful(history, 'create')
  if (winners.length === 0) return 'G1: nobody won the alias'
  if (winners.length > 1) {
    return `G1: ${winners.map(describeOperation).join(' and ')} each won the alias`
  }
}

const checkDeleteIsFinal: Rule = (observation) => {
  const [deletion] = filterSuccessful(observation.predecessors, 'delete')
  const isRejected =
    observation.operation.kind === 'resolve'
      ? observation.result === 'gone'
      : observation.result !== 'ok'
  if (!deletion || isRejected) return
  return `G1 and G3: ${describeOperation(observation)} began after ${describeOperation(deletion)} returned, yet got ${observation.result}`
}

const checkCreateIsVisible: Rule = (observation, history) => {
  const [creation] = filterSuccessful(observation.predecessors, 'create')
  if (!creation || observation.result !== 'not-found') return
  // For a deleted link, an edit or a delete returns not-found, and a resolve returns gone.
  if (
    observation.operation.kind !== 'resolve' &&
    mayPrecede(filterSuccessful(history, 'delete'), observation)
  ) {
    return
  }
  return `G3: ${describeOperation(observation)} began after ${describeOperation(creation)} returned, yet got not-found`
}

const checkResultIsCurrent: Rule = (observation, history) => {
  if (observation.operation.kind !== 'resolve' || observation.result === 'not-found') return
  const sources =
    observation.result === 'gone'
      ? filterSuccessful(history, 'delete')
      : history.filter(
          ({ operation, result }) => result === 'ok' && operation.path === observation.result,
        )
  if (!mayPrecede(sources, observation)) {
    return `${describeOperation(observation)} got ${observation.result}, which nobody had set`
  }
  const newer = filterSuccessful(observation.predecessors, 'edit').find((edit) =>
    sources.every(
      (source) => source.operation.kind === 'create' || edit.predecessors.includes(source),
    ),
  )
  if (!newer) return
  return `G3: ${describeOperation(observation)} began after ${describeOperation(newer)} returned, yet got ${observation.result}`
}

function mayPrecede(writes: History, observation: Observation): boolean {
  return writes.some((write) => !write.predecessors.includes(observation))
}

const RULES = [
  checkCallReturned,
  checkSingleWinner,
  checkDeleteIsFinal,
  checkCreateIsVisible,
  checkResultIsCurrent,
]

/** Describes the first violated guarantee in a finished history. */
export function findViolation(history: History): string | undefined {
  for (const rule of RULES) {
    for (const observation of history) {
      const violation = rule(observation, history)
      if (violation) return violation
    }
  }
  return undefined
}
