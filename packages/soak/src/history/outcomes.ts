import { type Action, type Call, NO_RESPONSE, STATUSES } from './entries.ts'

export function isSuccessful({ action, status }: Call): boolean {
  return status === STATUSES[action][0]
}

/** An indeterminate write may have committed, may commit at any later time, or may never commit. */
export function isIndeterminate({ status }: Call): boolean {
  return status === NO_RESPONSE || status >= 500
}

export function mayHaveCommitted(call: Call): boolean {
  return isSuccessful(call) || isIndeterminate(call)
}

export function filterByAction(calls: readonly Call[], ...actions: Action[]): Call[] {
  return calls.filter(({ action }) => actions.includes(action))
}
