import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { ADMIN_OWNER } from '../auth/api-keys.ts'
import { preferencesSchema } from '../notifications/preferences.ts'
import { readPreferencesTime, recordPreferencesTime } from '../notifications/preferences-time.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import type { StateChange } from './state-change.ts'
import type { TransferContext } from './transfer-context.ts'

export const preferencesEntrySchema = z.strictObject({
  type: z.literal('preferences'),
  owner: ownerSchema,
  /** Empty if the owner has removed them. */
  preferences: preferencesSchema,
  /** Missing in backups of format 1. */
  updatedAt: z.int().min(0).optional(),
})

type PreferencesEntry = z.input<typeof preferencesEntrySchema>

const PAGE_SIZE = 500

/** Removals can only be read by owner, so they are exported for the admin and the owners of API keys. */
export async function* exportPreferences(
  context: TransferContext,
): AsyncGenerator<PreferencesEntry[]> {
  const { store, slots, clock } = context
  const { notifications } = store
  if (!notifications) return
  const callWithWriteTimeout = <T>(operation: () => Promise<T>): Promise<T> =>
    callStore(clock, WRITE_TIMEOUT_MS, operation)
  async function createEntry(owner: string, json: string | null): Promise<PreferencesEntry> {
    const updatedAt = slots && (await readPreferencesTime(slots, owner))
    return { type: 'preferences', owner, preferences: JSON.parse(json ?? '{}'), updatedAt }
  }

  const keys = await callWithWriteTimeout(async () => (await store.keys?.list()) ?? [])
  const ownersWithoutPreferences = new Set([ADMIN_OWNER, ...keys.map(({ owner }) => owner)])
  let rows = await callWithWriteTimeout(() => notifications.listPreferences(undefined, PAGE_SIZE))
  while (rows.length > 0) {
    for (const { recipient } of rows) ownersWithoutPreferences.delete(recipient)
    yield await Promise.all(rows.map((row) => createEntry(row.recipient, row.preferences)))
    rows = await callWithWriteTimeout(() =>
      notifications.listPreferences(rows.at(-1)?.recipient, PAGE_SIZE),
    )
  }
  const owners = [...ownersWithoutPreferences]
  while (owners.length > 0) {
    const page = owners.splice(0, PAGE_SIZE)
    const entries = await Promise.all(page.map((owner) => createEntry(owner, null)))
    yield entries.filter(({ updatedAt }) => updatedAt !== undefined)
  }
}

/** The later change wins, so an old backup never brings back an address that was removed. */
export async function restorePreferences(
  { store, slots }: TransferContext,
  { owner, preferences, updatedAt }: z.output<typeof preferencesEntrySchema>,
  dryRun: boolean,
): Promise<StateChange | undefined> {
  const { notifications } = store
  if (!notifications || !slots)
    throw createUnsupportedError('Restoring preferences', 'notifications')
  const [storedJson] = await notifications.getPreferences([owner])
  const storedTime = await readPreferencesTime(slots, owner)
  const isUnknownOwner = storedJson === undefined && storedTime === undefined
  if (!isUnknownOwner && (updatedAt ?? 0) <= (storedTime ?? 0)) return undefined

  const json = Object.keys(preferences).length > 0 ? JSON.stringify(preferences) : null
  const isChanged = !isDeepStrictEqual(JSON.parse(json ?? '{}'), JSON.parse(storedJson ?? '{}'))
  if (!dryRun) {
    if (isChanged) await notifications.putPreferences([{ recipient: owner, preferences: json }])
    if (updatedAt !== undefined) await recordPreferencesTime(slots, owner, updatedAt)
  }
  if (!isChanged) return undefined
  const action = json === null ? 'removed' : storedJson === undefined ? 'added' : 'replaced'
  return { kind: 'preferences', name: owner, action }
}
