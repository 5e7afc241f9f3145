import { randomInt } from 'node:crypto'
import { SurehopError } from '../runtime/errors.ts'
import { generateUniqueId } from '../runtime/random.ts'
import type { SlotClient } from '../storage/slots.ts'

export const MACHINE_COUNT = 1_024
export const MACHINE_LEASE_MS = 30_000

/**
 * Exclusive use of one machine id for timestamps up to `until`. Its slot stores the last `until`
 * permanently, and the next holder starts after it. Two holders therefore never use the same
 * timestamp, despite clock skew, and even if one has not detected that its lease expired.
 */
export interface MachineLease {
  machineId: number
  until: number
  /** The value stored in the machine id's slot. */
  token: string
}

async function swapLease(
  slots: SlotClient,
  expected: string | undefined,
  fields: Omit<MachineLease, 'token'>,
): Promise<MachineLease | undefined> {
  const token = `${fields.until} ${generateUniqueId()}`
  const storedToken = await slots.swap({
    name: `machine:${fields.machineId}`,
    expected,
    value: token,
    expiresAt: null,
  })
  return storedToken === token ? { ...fields, token } : undefined
}

export async function acquireMachineLease(slots: SlotClient, time: number): Promise<MachineLease> {
  const offset = randomInt(MACHINE_COUNT)
  for (let attempt = 0; attempt < MACHINE_COUNT; attempt++) {
    const machineId = (offset + attempt) % MACHINE_COUNT
    const storedToken = await slots.read(`machine:${machineId}`)
    if (storedToken !== undefined && Number.parseInt(storedToken, 10) >= time) continue
    const lease = await swapLease(slots, storedToken, { machineId, until: time + MACHINE_LEASE_MS })
    if (lease) return lease
  }
  throw new SurehopError(
    'codes-exhausted',
    `All ${MACHINE_COUNT} snowflake machine ids are leased.`,
  )
}

/** Extends or shortens the lease. Returns undefined if another instance has acquired the id. */
export function setLeaseEnd(
  slots: SlotClient,
  lease: MachineLease,
  until: number,
): Promise<MachineLease | undefined> {
  return swapLease(slots, lease.token, { ...lease, until })
}
