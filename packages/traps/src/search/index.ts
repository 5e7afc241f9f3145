import { CASES, type SearchCase } from './cases.ts'
import { createDeleteKeyService } from './delete-the-key.ts'
import { createSurehopService, type ServiceFactory } from './design.ts'
import { exploreSchedules, type SearchResult } from './explore.ts'

type LinePrinter = (line: string) => void

function summarizeResult({ scheduleCount, runCount, violation }: SearchResult): string {
  const count = scheduleCount.toLocaleString('en')
  if (violation) return `broke at schedule ${count}. ${violation.reason}.`
  return `held in all ${count} schedules (${runCount.toLocaleString('en')} runs).`
}

/** Prints the steps of only the first violation, because the others are usually the same race. */
async function searchCases(
  cases: readonly SearchCase[],
  name: string,
  design: ServiceFactory,
  printLine: LinePrinter,
): Promise<boolean> {
  let allCasesHeld = true
  for (const testCase of cases) {
    const result = await exploreSchedules(design, testCase)
    printLine(`${name}, ${testCase.name}: ${summarizeResult(result)}`)
    if (!result.violation || !allCasesHeld) continue
    allCasesHeld = false
    for (const [index, step] of result.violation.steps.entries()) {
      printLine(`${String(index + 1).padStart(5)}. ${step}`)
    }
  }
  return allCasesHeld
}

/** Searches every case on both designs. True if Surehop held in all, and delete-the-key did not. */
export async function searchInterleavings(printLine: LinePrinter): Promise<boolean> {
  // Delete-the-key reads no clock, so pauses would only multiply its schedules.
  const casesWithoutPauses = CASES.map((testCase) => ({ ...testCase, maxPauses: 0 }))
  const naiveHeld = await searchCases(
    casesWithoutPauses,
    'delete-the-key',
    createDeleteKeyService,
    printLine,
  )
  const surehopHeld = await searchCases(CASES, 'surehop', createSurehopService, printLine)
  return surehopHeld && !naiveHeld
}
