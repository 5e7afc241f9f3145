import { z } from 'zod'
import { type Batcher, createReadBatcher, createWriteBatcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import { parseInput } from '../runtime/validation.ts'
import { readPage } from '../storage/cursor.ts'
import type { DeliveryRow, NotificationStore } from '../storage/notification-store.ts'
import { MAX_QUEUED_WRITES } from './bounds.ts'
import { type Delivery, type DeliveryRecord, presentDelivery } from './deliveries.ts'

const deliveryQuerySchema = z.strictObject({
  owner: ownerSchema.optional(),
  failed: z.boolean().optional().describe('Only failed deliveries.'),
  limit: z.int().min(1).max(1_000).default(50),
  cursor: z.string().max(200).nullish(),
})

export type DeliveryFilters = z.input<typeof deliveryQuerySchema>

function toDeliveryRow({
  id,
  recipient,
  createdAt,
  status,
  ...details
}: DeliveryRecord): DeliveryRow {
  return { id, recipient, createdAt, status, details: JSON.stringify(details) }
}

function toDeliveryRecord({ details, ...row }: DeliveryRow): DeliveryRecord {
  return { ...row, ...JSON.parse(details) }
}

/** A store accepts each id once per call, so the last record with an id wins. */
function toDistinctRows(records: DeliveryRecord[]): DeliveryRow[] {
  const byId = new Map(records.map((record) => [record.id, record]))
  return [...byId.values()].map(toDeliveryRow)
}

/** Single-record access to the stored deliveries, with batched round trips. */
export class DeliveryLog {
  readonly #store: NotificationStore
  readonly #clock: Clock
  readonly #inserts: Batcher<DeliveryRecord, boolean>
  readonly #updates: Batcher<DeliveryRecord, undefined>
  readonly #reads: Batcher<string, DeliveryRow | undefined>

  constructor(store: NotificationStore, clock: Clock) {
    this.#store = store
    this.#clock = clock
    this.#reads = createReadBatcher(clock, (ids) => store.getDeliveries(ids))
    this.#updates = createWriteBatcher(clock, MAX_QUEUED_WRITES, (records) =>
      store.updateDeliveries(toDistinctRows(records)).then(() => []),
    )
    this.#inserts = createWriteBatcher(clock, MAX_QUEUED_WRITES, async (records) => {
      const rows = toDistinctRows(records)
      const inserted = await store.insertDeliveries(rows)
      const insertedIds = new Set(rows.filter((_, i) => inserted[i]).map((row) => row.id))
      return records.map(({ id }) => insertedIds.delete(id))
    })
  }

  /** False if this event was already published to this recipient on this channel. */
  insert(record: DeliveryRecord): Promise<boolean> {
    return this.#inserts.add(record)
  }

  update(record: DeliveryRecord): Promise<void> {
    return this.#updates.add(record)
  }

  async get(id: string): Promise<DeliveryRecord | undefined> {
    const row = /^[\w-]{1,64}$/.test(id) ? await this.#reads.add(id) : undefined
    return row && toDeliveryRecord(row)
  }

  async list(filters: DeliveryFilters): Promise<{ items: Delivery[]; nextCursor: string | null }> {
    const { owner, failed, ...paging } = parseInput(deliveryQuerySchema, filters, 'query')
    const { rows, nextCursor } = await readPage(paging, (range) =>
      this.#callStore((store) => store.listDeliveries({ recipient: owner, failed, ...range })),
    )
    return { items: rows.map(toDeliveryRecord).map(presentDelivery), nextCursor }
  }

  async dropBefore(time: number, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const droppedCount = await this.#callStore((store) => store.dropDeliveries(time, 1_000))
      if (droppedCount === 0) return
    }
  }

  #callStore<T>(operation: (store: NotificationStore) => Promise<T>): Promise<T> {
    return callStore(this.#clock, WRITE_TIMEOUT_MS, () => operation(this.#store))
  }
}
