import type { Run } from '../run.ts'
import { buildChangeColumns, describeMetric } from './change-columns.ts'
import { buildChangeNotes, NOISE_NOTE } from './change-notes.ts'
import { compareScenario, type ScenarioChanges } from './changes.ts'
import { formatNote, formatParagraph, formatTable } from './text-layout.ts'

function formatScenarioChanges(scenario: ScenarioChanges): string[] {
  const heading = formatParagraph(`${scenario.name}: ${describeMetric(scenario)}`)
  return [heading, ...formatTable(buildChangeColumns(scenario)), '']
}

export function formatChangesTable(previous: Run, current: Run): string {
  const scenarios = current.scenarios.flatMap(
    (scenario) => compareScenario(scenario, previous) ?? [],
  )
  const notes = buildChangeNotes(previous, current)
  if (scenarios.length > 0) notes.push(NOISE_NOTE)
  return [
    formatParagraph(`Changes since ${previous.startedAt} (${previous.command})`),
    ...notes.map(formatNote),
    '',
    ...scenarios.flatMap(formatScenarioChanges),
  ].join('\n')
}
