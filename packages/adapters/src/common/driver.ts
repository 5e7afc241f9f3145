import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'

/**
 * Imports a driver on first use, so that a missing package fails only the adapter that needs it.
 */
export async function loadDriver<Driver>(
  name: string,
  load: () => Promise<Driver>,
): Promise<Driver> {
  try {
    return await load()
  } catch (cause) {
    const message = `The package "${name}" could not be loaded. Install it with: npm install ${name}`
    throw new SurehopError('missing-driver', message, { cause })
  }
}

/**
 * Includes the driver's message, because start-up errors go to the operator and not to a client.
 */
export function createOpenError(resourceName: string, cause: unknown): SurehopError {
  if (cause instanceof SurehopError && cause.code !== 'store-unavailable') return cause
  return new SurehopError(
    'store-unavailable',
    `Cannot open ${resourceName}: ${getRootMessage(cause)}`,
    {
      cause,
    },
  )
}
