import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'

/** Formats `error` for the terminal. Only an unexpected error includes its stack trace. */
export function formatError(error: unknown): string {
  if (!(error instanceof SurehopError)) return String(Object(error).stack ?? error)
  const cause = getRootMessage(error)
  const includesCause = error.code === 'invalid-option' || error.message.includes(cause)
  return includesCause ? error.message : `${error.message} (${cause})`
}
