import { computeDigest } from '../runtime/digest.ts'
import { SurehopError } from '../runtime/errors.ts'
import { DAY_MS } from '../runtime/time-units.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import { getStableSettings } from '../storage/link-record.ts'
import { fingerprintOf } from '../storage/listing.ts'
import type { SlotClient } from '../storage/slots.ts'
import {
  type Allocation,
  type CodeAllocator,
  createExhaustedError,
  MAX_CODE_RETRIES,
} from './code-allocator.ts'
import { canReuse, checkUnexpired, type Draft, toLinkRecord } from './draft.ts'
import type { LinkRepository } from './link-repository.ts'
import { estimateLength } from './paginate.ts'

const RESERVATION_TTL_MS = DAY_MS
/**
 * Besides code collisions, an iteration can fail on a reservation that is stale or was replaced.
 */
const MAX_ITERATIONS = 4 * MAX_CODE_RETRIES

/** Together with the request, these fields let any instance repeat the identical insert. */
interface Reservation extends Pick<LinkRecord, 'key' | 'id' | 'ignoresCase' | 'createdAt'> {
  /** The request's digest. */
  request: string
  created: boolean
}

interface ReservationStrategy {
  slot: string
  expiresAt: number | null
  /** Returns the link to reserve the slot for. It need not be stored yet. */
  chooseLink(attempt: number): Promise<Allocation | undefined>
  /**
   * Returns the result for a link that an earlier call created, or undefined if a new link is
   * needed.
   */
  evaluateExisting(current: LinkRecord, reservation: Reservation): Promise<Allocation | undefined>
}

function computeRequestDigest(draft: Draft): string {
  const { url, namespace, alias, reuse, ttlSeconds, expiresAt, settings } = draft
  return computeDigest(
    url,
    namespace,
    alias?.toLowerCase(),
    reuse,
    ttlSeconds ?? [expiresAt],
    getStableSettings(settings),
  )
}

function toReservation({ record, created }: Allocation, requestDigest: string): Reservation {
  const { key, id, ignoresCase, createdAt } = record
  return { key, id, ignoresCase, createdAt, request: requestDigest, created }
}

/**
 * Makes creates idempotent across retries and instances. A slot first reserves a code and an id,
 * and then the link is inserted. Every caller that finds the reservation repeats the same insert,
 * so a retry completes a call that crashed between the two steps.
 */
export class Reservations {
  readonly #slots: SlotClient
  readonly #repository: LinkRepository
  readonly #allocator: CodeAllocator

  constructor(slots: SlotClient, repository: LinkRepository, allocator: CodeAllocator) {
    this.#slots = slots
    this.#repository = repository
    this.#allocator = allocator
  }

  /**
   * Returns the owner's active link with this URL and these settings, and creates it if there is
   * none.
   */
  async createOrReuse(draft: Draft): Promise<Allocation> {
    const candidates = await this.#repository.findByFingerprint(
      fingerprintOf(draft),
      estimateLength(draft),
    )
    const evaluateExisting = async (record: LinkRecord): Promise<Allocation | undefined> =>
      (await canReuse(record, draft, this.#repository.limits))
        ? { record, created: false }
        : undefined
    for (const record of candidates ?? []) {
      const found = await evaluateExisting(record)
      if (found) return found
    }
    return this.#reserveAndInsert(draft, {
      slot: `reuse:${computeDigest(draft.owner, computeRequestDigest(draft))}`,
      // If the store can find links by fingerprint, the slot only resolves races, and can expire.
      expiresAt: candidates ? draft.createdAt + RESERVATION_TTL_MS : null,
      chooseLink: (attempt) => this.#propose(draft, attempt),
      evaluateExisting,
    })
  }

  /**
   * Returns the link that the owner's first request with `idempotencyKey` created in the last 24
   * hours.
   */
  createIdempotently(draft: Draft, idempotencyKey: string): Promise<Allocation> {
    return this.#reserveAndInsert(draft, {
      // Anonymous clients share an owner and may use the same key, so their slot name includes the
      // request digest.
      slot: `once:${computeDigest(draft.owner, idempotencyKey, draft.anonymous && computeRequestDigest(draft))}`,
      expiresAt: draft.createdAt + RESERVATION_TTL_MS,
      chooseLink: (attempt) => {
        // Checked only for a new link, so that a retry still returns its link after `expiresAt`.
        checkUnexpired(draft)
        return draft.reuse ? this.createOrReuse(draft) : this.#propose(draft, attempt)
      },
      evaluateExisting: async (record, { created }) => {
        if (!record.deleted && record.owner === draft.owner) return { record, created }
        throw new SurehopError(
          'link-deleted',
          'The link created with this idempotency key was deleted or transferred to another owner.',
        )
      },
    })
  }

  async #propose(draft: Draft, attempt: number): Promise<Allocation | undefined> {
    // An alias gets one attempt. After that it is taken, and the existing link may be reusable.
    if (draft.alias !== undefined && attempt > 0)
      return this.#allocator.findEquivalentLink(draft, draft.alias)
    const record = await this.#allocator.propose(draft, attempt)
    if (record) return { record, created: true }
    return draft.alias === undefined
      ? undefined
      : this.#allocator.findEquivalentLink(draft, draft.alias)
  }

  async #reserveAndInsert(
    draft: Draft,
    { slot: name, expiresAt, chooseLink, evaluateExisting }: ReservationStrategy,
  ): Promise<Allocation> {
    const requestDigest = computeRequestDigest(draft)
    let slotValue = await this.#slots.read(name)
    let staleValue: string | undefined
    let attempt = 0
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      let chosen: Allocation | undefined
      if (slotValue === undefined || slotValue === staleValue) {
        if (attempt > MAX_CODE_RETRIES) break
        chosen = await chooseLink(attempt++)
        if (!chosen) continue
        const value = JSON.stringify(toReservation(chosen, requestDigest))
        slotValue = await this.#slots.swap({ name, expected: slotValue, value, expiresAt })
        if (slotValue !== value) chosen = undefined
        if (slotValue === undefined) continue
      }

      const reservation: Reservation = JSON.parse(slotValue)
      if (reservation.request !== requestDigest) {
        throw new SurehopError(
          'idempotency-conflict',
          'This idempotency key was used for a different request.',
        )
      }
      if (await this.#repository.insert(toLinkRecord(draft, reservation))) {
        const current = chosen ? undefined : await this.#repository.get(reservation.key)
        const outcome = chosen ?? (current && (await evaluateExisting(current, reservation)))
        if (outcome) return outcome
      } else if (draft.alias !== undefined) {
        // No link was created, so release the idempotency key for a corrected request.
        await this.#slots.swap({ name, expected: slotValue, value: slotValue, expiresAt: 0 })
        slotValue = undefined
      }
      staleValue = slotValue
    }
    throw createExhaustedError()
  }
}
