import { getRootMessage } from './errors.ts'

/** Something an operator should know about, although no call failed because of it. */
export interface SurehopEvent {
  type:
    | 'store-unreachable'
    | 'store-recovered'
    | 'clicks-not-durable'
    | 'clicks-delayed'
    | 'clicks-dropped'
    | 'click-listener-failed'
    | 'stats-delayed'
    | 'hot-link'
    | 'purge-failed'
    | 'default-domain-changed'
    | 'provider-outage'
    | 'provider-recovered'
    | 'notifications-delayed'
    | 'cache-outage'
    | 'cache-recovered'
    | 'replica-outage'
    | 'replica-recovered'
    | 'ranges-outage'
    | 'ranges-recovered'
    | 'limiter-outage'
    | 'limiter-recovered'
    | 'blocklist-rejected'
    | 'blocklist-recovered'
    | 'user-agent-replaced'
  level: 'info' | 'warn' | 'error'
  message: string
  /** The code on `hot-link` and `purge-failed`, and otherwise which limit, replica or part of the cache. */
  subject?: string
  cause?: unknown
  /** How many clicks were lost, on `clicks-dropped`. */
  count?: number
}

export type EventListener = (event: SurehopEvent) => void

function emitAsWarning(event: SurehopEvent): void {
  if (event.level === 'info') return
  const detail = event.cause === undefined ? undefined : getRootMessage(event.cause)
  process.emitWarning(event.message, { type: 'SurehopWarning', code: event.type, detail })
}

/**
 * Without `listener`, warnings and errors are emitted as process warnings. An error thrown by
 * `listener` also becomes a process warning.
 */
export function createEventEmitter(listener: EventListener = emitAsWarning): EventListener {
  return (event) => {
    try {
      listener(event)
    } catch (error) {
      process.emitWarning(`The onEvent listener threw: ${getRootMessage(error)}`, 'SurehopWarning')
    }
  }
}
