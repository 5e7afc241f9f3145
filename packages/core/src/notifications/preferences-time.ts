import { computeDigest } from '../runtime/digest.ts'
import type { SlotClient } from '../storage/slots.ts'

// The time of an owner's last preference change is kept after the preferences are deleted, so that
// a restore can detect an older backup.

function getSlotName(owner: string): string {
  return `preferences-time:${computeDigest(owner)}`
}

/** Undefined if the owner has made no change since format 2. */
export async function readPreferencesTime(
  slots: SlotClient,
  owner: string,
): Promise<number | undefined> {
  const value = await slots.read(getSlotName(owner))
  return value === undefined ? undefined : Number(value)
}

/** The stored time only moves forward. */
export async function recordPreferencesTime(
  slots: SlotClient,
  owner: string,
  time: number,
): Promise<void> {
  const name = getSlotName(owner)
  let stored = await slots.read(name)
  while (stored === undefined || Number(stored) < time) {
    stored = await slots.swap({ name, expected: stored, value: String(time), expiresAt: null })
  }
}
