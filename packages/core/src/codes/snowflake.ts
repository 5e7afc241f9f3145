import { z } from 'zod'
import { type ClockOption, clockOption } from '../runtime/clock.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { SingleFlight } from '../runtime/single-flight.ts'
import { parseOptions } from '../runtime/validation.ts'
import { SlotClient } from '../storage/slots.ts'
import type { Store } from '../storage/store.ts'
import { storeOption } from '../storage/store.ts'
import { type AlphabetOption, alphabetOption } from './alphabet.ts'
import type { CodeGenerator } from './code-generator.ts'
import {
  acquireMachineLease,
  MACHINE_COUNT,
  MACHINE_LEASE_MS,
  type MachineLease,
  setLeaseEnd,
} from './machine-lease.ts'

export interface SnowflakeCodesOptions {
  store: Store
  alphabet?: AlphabetOption
  clock?: ClockOption
}

const schema = z.strictObject({ store: storeOption, alphabet: alphabetOption, clock: clockOption })

const EPOCH = Date.UTC(2026, 0)
const SEQUENCE_COUNT = 4_096

/** Milliseconds, then a machine id of 10 bits, then a sequence of 12. Codes grow with time. */
export function snowflakeCodes(options: SnowflakeCodesOptions): CodeGenerator {
  const { store, alphabet, clock } = parseOptions(schema, options)
  if (!store.slots) throw createUnsupportedError('Snowflake codes', 'slots')
  const slots = new SlotClient(store.slots, clock)

  let lease: MachineLease | undefined
  let leasedAt = 0
  const renewal = new SingleFlight()
  // Of the last id: its timestamp and sequence number. If the clock steps back or the sequence
  // overflows, `time` runs ahead of the clock.
  let time = EPOCH
  let sequence = -1

  const getNextTime = (): number =>
    Math.max(clock.now(), sequence + 1 < SEQUENCE_COUNT ? time : time + 1)

  /** The monotonic clock ends the lease too, in case the wall clock has stepped back. */
  const getRemainingLeaseMs = (timestamp: number): number =>
    lease ? Math.min(lease.until - timestamp, leasedAt + MACHINE_LEASE_MS - clock.monotonic()) : -1

  async function renewLease(): Promise<void> {
    const from = getNextTime()
    const startedAt = clock.monotonic()
    if (lease)
      lease = await setLeaseEnd(slots, lease, Math.max(lease.until, from + MACHINE_LEASE_MS))
    if (!lease) {
      lease = await acquireMachineLease(slots, from)
      // The last holder may have used any time before `from`.
      if (from > time) {
        time = from
        sequence = -1
      }
    }
    leasedAt = startedAt
  }

  return {
    ignoresCase: alphabet.ignoresCase,
    sparse: true,
    async next() {
      let timestamp = getNextTime()
      while (getRemainingLeaseMs(timestamp) < 0) {
        await renewal.run(renewLease)
        timestamp = getNextTime()
      }
      if (getRemainingLeaseMs(timestamp) < MACHINE_LEASE_MS / 2)
        renewal.run(renewLease).catch(() => {})
      sequence = timestamp > time ? 0 : sequence + 1
      time = timestamp
      const lowBits = (lease as MachineLease).machineId * SEQUENCE_COUNT + sequence
      return alphabet.encode(
        BigInt(time - EPOCH) * BigInt(MACHINE_COUNT * SEQUENCE_COUNT) + BigInt(lowBits),
      )
    },
    async close() {
      await renewal.waitUntilSettled()
      const released = lease
      lease = undefined
      // If this fails, the lease expires by itself.
      if (released) await setLeaseEnd(slots, released, time).catch(() => {})
    },
  }
}
