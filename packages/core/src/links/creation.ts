import { createUnsupportedError } from '../runtime/errors.ts'
import type { Allocation, CodeAllocator } from './code-allocator.ts'
import { checkUnexpired, type Draft } from './draft.ts'
import type { Reservations } from './reservations.ts'

export type LinkCreator = (draft: Draft, idempotencyKey: string | undefined) => Promise<Allocation>

/** Only creates with an idempotency key or `reuse` incur the cost of a reservation. */
export function createLinkCreator(
  allocator: CodeAllocator,
  reservations: Reservations | undefined,
): LinkCreator {
  return (draft, idempotencyKey) => {
    if (idempotencyKey === undefined) checkUnexpired(draft)
    if (idempotencyKey === undefined && !draft.reuse) return allocator.allocate(draft)
    if (!reservations) throw createUnsupportedError('Reuse or an idempotency key', 'slots')
    return idempotencyKey === undefined
      ? reservations.createOrReuse(draft)
      : reservations.createIdempotently(draft, idempotencyKey)
  }
}
