import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Log } from '../logging/log.ts'
import type { RequestOutcome } from './operation-handler.ts'

const ERROR_LOG_INTERVAL_MS = 1_000

/**
 * Logs edits, deletes and key changes, and at the debug level every request. Bodies, queries and
 * headers are never logged, because they contain keys and private destinations.
 */
export function createRequestLogger(log: Log): (outcome: RequestOutcome) => void {
  let errorLoggedAt = -Infinity
  return ({ operation, params, caller, status, error }) => {
    const isMutation = operation.method !== 'get' && operation.scope !== 'create' && status < 400
    let level: 'debug' | 'info' | 'error' = isMutation ? 'info' : 'debug'
    // During an outage every request fails with the same error, so error logs are throttled.
    if (status >= 500 && performance.now() - errorLoggedAt > ERROR_LOG_INTERVAL_MS) {
      errorLoggedAt = performance.now()
      level = 'error'
    }
    if (!log.isLevelEnabled(level)) return
    const cause = status >= 500 ? getRootMessage(error) : undefined
    // A rejected request's parameters are arbitrary text.
    const loggedParams = status < 400 ? params : undefined
    log[level](
      { operation: operation.id, ...loggedParams, owner: caller?.owner, status, cause },
      'API call',
    )
  }
}
