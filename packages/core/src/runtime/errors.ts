/** Stable error identifiers. The HTTP API reports the same codes. */
export type ErrorCode =
  | 'invalid-url'
  | 'invalid-alias'
  | 'blocked-url'
  | 'check-unavailable'
  | 'invalid-request'
  | 'invalid-option'
  | 'alias-taken'
  | 'idempotency-conflict'
  | 'link-deleted'
  | 'not-found'
  | 'unauthorized'
  | 'forbidden'
  | 'rate-limited'
  | 'overloaded'
  | 'codes-exhausted'
  | 'store-unavailable'
  | 'store-incompatible'
  | 'missing-driver'
  | 'unsupported'
  | 'closed'

interface ErrorDetails {
  cause?: unknown
  retryAfterMs?: number
}

export class SurehopError extends Error {
  override readonly name: string = 'SurehopError'
  readonly code: ErrorCode
  /** How long to wait before trying again, on `rate-limited` and `overloaded`. */
  readonly retryAfterMs: number | undefined

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined)
    this.code = code
    this.retryAfterMs = details.retryAfterMs
  }
}

/** Wraps a driver's error. Its text stays in `cause`, because it may name hosts and files. */
export function toUnavailableError(cause: unknown): SurehopError {
  if (cause instanceof SurehopError) return cause
  return new SurehopError('store-unavailable', 'The store could not be reached.', { cause })
}

export function createUnsupportedError(feature: string, port: string): SurehopError {
  return new SurehopError('unsupported', `${feature} needs a store that provides "${port}".`)
}

/** Returns the message of the innermost `cause`, which describes the original failure. */
export function getRootMessage(error: unknown): string {
  if (error instanceof AggregateError) return getRootMessage(error.errors[0])
  if (!(error instanceof Error)) return String(error)
  return error.cause === undefined ? error.message : getRootMessage(error.cause)
}
