import { SurehopError } from '@surehop/core'

/** How long an instance waits for another's migration, and Postgres for one migration statement. */
export const MIGRATION_TIMEOUT_MS = 600_000

/** Old code must not write to a newer schema, whose rules it does not know. */
export function assertSchemaSupported(storedVersion: number, supportedVersion: number): void {
  if (storedVersion <= supportedVersion) return
  throw new SurehopError(
    'store-incompatible',
    `This store has format ${storedVersion}, and this Surehop knows formats up to ${supportedVersion}. Upgrade Surehop.`,
  )
}
