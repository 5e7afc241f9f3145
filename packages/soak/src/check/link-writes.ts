import type { Call, Span } from '../history/entries.ts'
import { filterByAction, isSuccessful, mayHaveCommitted } from '../history/outcomes.ts'

/** A destination URL, `DISABLED` or `DELETED`. */
export type LinkState = string
export const DISABLED: LinkState = 'disabled'
export const DELETED: LinkState = 'deleted'

interface Write {
  call: Call
  state: LinkState
  /** The latest time at which the write can have committed, if it did. */
  committedBy: number
}

export type ReadValidation =
  | { verdict: 'current' }
  /** No write that could have committed by then produces the observed state. */
  | { verdict: 'unfounded' }
  | { verdict: 'stale'; missed: Call }

function isCreation({ action }: Call): boolean {
  return action === 'create' || action === 'claim'
}

function getStateAfter({ action, url }: Call): LinkState {
  if (action === 'delete') return DELETED
  return action === 'disable' ? DISABLED : (url as string)
}

/** Whether `later` commits after `write` in every order consistent with the recorded times. */
function mustOverwrite(later: Call, write: Write): boolean {
  if (isCreation(later) || write.state === DELETED) return false
  return isCreation(write.call) || later.action === 'delete' || write.committedBy < later.start
}

/** The writes to one link, against which reads of that link are validated. */
export class LinkWrites {
  readonly acknowledged: Call[]
  readonly #writes: Write[]

  /** `calls` must be all the calls whose subject is that link. */
  constructor(calls: readonly Call[]) {
    const writes = filterByAction(calls, 'create', 'claim', 'edit', 'disable', 'delete').filter(
      mayHaveCommitted,
    )
    const redirects = filterByAction(calls, 'visit').filter(isSuccessful)
    const getFirstReadTime = ({ url }: Call): number =>
      Math.min(...redirects.filter((visit) => visit.url === url).map(({ end }) => end))
    this.acknowledged = writes.filter(isSuccessful)
    this.#writes = writes.map((call) => ({
      call,
      state: getStateAfter(call),
      committedBy: isSuccessful(call) ? call.end : getFirstReadTime(call),
    }))
  }

  listAcknowledgedBefore({ start }: Span): Call[] {
    return this.acknowledged.filter(({ end }) => end < start)
  }

  /** Validates a read that observed one of `states` at some time during `span`. */
  validateRead(states: LinkState[], span: Span): ReadValidation {
    const sources = this.#writes.filter(
      ({ call, state }) => states.includes(state) && call.start <= span.end,
    )
    if (sources.length === 0) return { verdict: 'unfounded' }
    const acknowledged = this.listAcknowledgedBefore(span)
    const missed = sources.map((source) =>
      acknowledged.find((later) => mustOverwrite(later, source)),
    )
    if (missed.includes(undefined)) return { verdict: 'current' }
    return { verdict: 'stale', missed: missed.at(-1) as Call }
  }
}
