import { type Call, NO_RESPONSE } from '../history/entries.ts'

export interface Counter {
  label: string
  count: number
  /** The run fails if `count` is below this, because it has too little coverage. */
  minimum?: number
}

/** The result of one check of a history. */
export interface CheckResult {
  title: string
  counters: Counter[]
  violations: string[]
  notes?: string[]
}

export function listFailures({ counters, violations }: CheckResult): string[] {
  const belowMinimum = counters.filter(({ count, minimum = 0 }) => count < minimum)
  const coverageFailures = belowMinimum.map(
    ({ label, minimum }) => `Too few ${label}: the minimum is ${minimum}`,
  )
  return [...violations, ...coverageFailures]
}

export function hasFailed(results: CheckResult[]): boolean {
  return results.some((result) => listFailures(result).length > 0)
}

export function formatTime(ms: number): string {
  return `${(ms / 1_000).toFixed(3)} s`
}

/** Formats a call with enough detail to find it in the history file. */
export function formatCall({ action, subject, instance, start, end, status, url }: Call): string {
  const what = subject ? `${action} of ${subject}` : action
  const response = status === NO_RESPONSE ? 'no response' : status
  const details = [`${formatTime(start)} to ${formatTime(end)}`, response, url].filter(Boolean)
  return `${what} on ${instance} (${details.join(', ')})`
}
