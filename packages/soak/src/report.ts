import { type CheckResult, hasFailed, listFailures } from './check/result.ts'
import type { History } from './history/history.ts'

const MAX_FAILURES_SHOWN = 5

function formatRow(count: number, what: string): string {
  return `${count.toLocaleString('en-US').padStart(11)}  ${what}`
}

function formatSection(result: CheckResult): string {
  const failures = listFailures(result)
  const lines = [
    `${failures.length > 0 ? 'FAILED' : 'ok'}  ${result.title}`,
    ...result.counters.map(({ count, label }) => formatRow(count, label)),
    ...(result.notes ?? []).map((note) => `    ${note}`),
    ...failures.slice(0, MAX_FAILURES_SHOWN).map((failure) => `  ! ${failure}`),
  ]
  if (failures.length > MAX_FAILURES_SHOWN) {
    lines.push(`  ! and ${failures.length - MAX_FAILURES_SHOWN} more`)
  }
  return lines.join('\n')
}

export function formatReport({ run }: History, results: CheckResult[], path: string): string {
  const summary = [
    `${hasFailed(results) ? 'FAILED' : 'Passed'}: npm run soak -- --seconds ${run.seconds} --seed ${run.seed}`,
    `The history is in ${path}`,
  ]
  return [...results.map(formatSection), summary.join('\n')].join('\n\n')
}
