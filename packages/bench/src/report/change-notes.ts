import type { Run } from '../run.ts'
import { compareScenario, findByName, type Verdict } from './changes.ts'

const MAX_LISTED_NAMES = 4

export const NOISE_NOTE =
  "A change is within noise when it is no larger than the two runs' spreads added together, the baseline's too. " +
  'Where there is no baseline, a change may only be that of the machine. ' +
  "A baseline's own change is in its rate, and shows how far the machine drifted."

function summarizeVerdicts(previous: Run, current: Run): string {
  const changes = current.scenarios.flatMap(
    (scenario) => compareScenario(scenario, previous)?.changes ?? [],
  )
  if (changes.length === 0) return 'The two runs have no result in common.'
  const counts = new Map<Verdict, number>()
  for (const { verdict } of changes) counts.set(verdict, (counts.get(verdict) ?? 0) + 1)
  const sortedCounts = [...counts].sort((a, b) => b[1] - a[1])
  return `In both runs: ${sortedCounts.map(([verdict, n]) => `${n} ${verdict}`).join(', ')}.`
}

function formatNameList(noun: string, names: string[]): string {
  const count = `${names.length} ${noun}${names.length === 1 ? '' : 's'}`
  const listedNames = names.slice(0, MAX_LISTED_NAMES)
  if (names.length > listedNames.length) {
    listedNames.push(`and ${names.length - listedNames.length} more`)
  }
  return `${count} (${listedNames.join('; ')})`
}

function describeUnmatched(label: string, run: Run, other: Run): string[] {
  const scenarios: string[] = []
  const contenders: string[] = []
  for (const { name, results } of run.scenarios) {
    const counterpart = findByName(other.scenarios, name)
    if (!counterpart) {
      scenarios.push(name)
      continue
    }
    const unmatched = results.filter((result) => !findByName(counterpart.results, result.name))
    contenders.push(...unmatched.map((result) => `"${result.name}" in ${name}`))
  }
  const parts: string[] = []
  if (scenarios.length > 0) parts.push(formatNameList('scenario', scenarios))
  if (contenders.length > 0) parts.push(formatNameList('contender', contenders))
  return parts.map((part) => `Only in ${label}: ${part}.`)
}

/** Returns sentences that summarize how the two runs differ. */
export function buildChangeNotes(previous: Run, current: Run): string[] {
  const notes = [summarizeVerdicts(previous, current)]
  if (previous.machine !== current.machine) {
    notes.push(
      'The machines differ, so trust ratios more than rates and latencies.',
      `Before: ${previous.machine}`,
      `Now: ${current.machine}`,
    )
  }
  return [
    ...notes,
    ...describeUnmatched('the previous run', previous, current),
    ...describeUnmatched('this run', current, previous),
  ]
}
