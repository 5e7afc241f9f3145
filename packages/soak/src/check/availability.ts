import { type Call, type Fault, isInstance, NO_RESPONSE, STATUSES } from '../history/entries.ts'
import type { History } from '../history/history.ts'
import { isIndeterminate } from '../history/outcomes.ts'
import { listStoreOutages, mapInstances } from './outages.ts'
import { type CheckResult, type Counter, formatCall, formatTime } from './result.ts'
import { listFaults, overlapsAny } from './spans.ts'

/** Not zero, because calls to a healthy store can time out on a busy machine. */
const MAX_FAILURE_RATIO = 0.02

function isExpected({ action, status }: Call): boolean {
  return [...STATUSES[action], 503, NO_RESPONSE].includes(status)
}

function countFaults(faults: Fault[]): Counter[] {
  const getTargetKind = ({ target }: Fault): string => (isInstance(target) ? 'an instance' : target)
  return ['an instance', 'worker', 'redis', 'postgres'].flatMap((targetKind) =>
    ['kill', 'freeze'].map((action) => ({
      label: `${action}s of ${targetKind}`,
      count: faults.filter(
        (fault) => fault.action === action && getTargetKind(fault) === targetKind,
      ).length,
      minimum: 1,
    })),
  )
}

/**
 * Checks availability and fault coverage. Without this, a fleet that never responds or a run with
 * no faults would pass G1 to G5.
 */
export function checkAvailability(history: History): CheckResult {
  const { calls, faults, errors } = history
  const outages = listStoreOutages(history)
  const exemptSpans = mapInstances((instance) => [
    ...outages[instance],
    ...listFaults(history, instance),
  ])
  const eligibleCalls = calls.filter((call) => !overlapsAny(call, exemptSpans[call.instance]))
  const failed = eligibleCalls.filter(isIndeterminate)

  const violations = [
    ...errors.map(({ at, message }) => `At ${formatTime(at)}: ${message}`),
    ...calls
      .filter((call) => !isExpected(call))
      .map((call) => `Unexpected status: ${formatCall(call)}`),
  ]
  if (failed[0] && failed.length > eligibleCalls.length * MAX_FAILURE_RATIO) {
    violations.push(
      `${failed.length} calls failed outside any outage, such as ${formatCall(failed[0])}`,
    )
  }
  return {
    title: 'Service: it recovered after every fault',
    violations,
    counters: [
      { label: 'calls', count: calls.length },
      {
        label: 'calls with their instance and Postgres up',
        count: eligibleCalls.length,
        minimum: 1_000,
      },
      { label: 'of those failed', count: failed.length },
      ...countFaults(faults),
    ],
  }
}
