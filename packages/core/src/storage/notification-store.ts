export interface PreferenceRow {
  recipient: string
  /** Opaque text. Null removes the recipient. */
  preferences: string | null
}

export const DELIVERY_STATUSES = ['queued', 'sent', 'failed', 'expired', 'dropped'] as const
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number]

/** One message and its attempts. Only `status` and `details` ever change. */
export interface DeliveryRow {
  /** Derived from the event's id, the recipient and the channel. */
  id: string
  recipient: string
  createdAt: number
  status: DeliveryStatus
  /** Opaque text. */
  details: string
}

export interface DeliveryQuery {
  limit: number
  /** Only rows that sort after this cursor, which are the older ones. */
  after?: Pick<DeliveryRow, 'createdAt' | 'id'>
  recipient?: string
  /** Only those whose status is `failed`. */
  failed?: boolean
}

/** The change log key that records any change of preferences. It is never a valid link key. */
export const PREFERENCES_CHANGED = '?preferences'

/**
 * Stores notification preferences and deliveries. The `get` and `insert` methods return one result
 * per input, in input order. A write resolves only once it is durable.
 */
export interface NotificationStore {
  getPreferences(recipients: readonly string[]): Promise<(string | undefined)[]>
  /**
   * Stores all `rows`, and appends `PREFERENCES_CHANGED` to the store's change log once, in the
   * same atomic step. No recipient appears twice in `rows`.
   */
  putPreferences(rows: readonly PreferenceRow[]): Promise<void>
  /** Returns up to `limit` rows that follow `after`, ordered by the recipient's UTF-8 bytes. */
  listPreferences(after: string | undefined, limit: number): Promise<PreferenceRow[]>

  /**
   * Atomically inserts each row whose `id` does not exist, and returns true for those rows. No id
   * appears twice in `rows`.
   */
  insertDeliveries(rows: readonly DeliveryRow[]): Promise<boolean[]>
  getDeliveries(ids: readonly string[]): Promise<(DeliveryRow | undefined)[]>
  /** Replaces the rows that exist, and ignores the others. No id appears twice in `rows`. */
  updateDeliveries(rows: readonly DeliveryRow[]): Promise<void>
  /** Returns matching rows by descending `createdAt`, and then by descending bytes of `id`. */
  listDeliveries(query: DeliveryQuery): Promise<DeliveryRow[]>
  /** Deletes up to `limit` rows with `createdAt` before `before`. Returns the number deleted. */
  dropDeliveries(before: number, limit: number): Promise<number>
}

export interface OutboxEntry {
  /** Opaque. */
  id: string
  event: string
}

/** A transactional outbox: the `event` values that `Store.insert` and `Store.update` stored. */
export interface Outbox {
  /** Returns up to `limit` entries, approximately oldest first, without removing them. */
  read(limit: number): Promise<OutboxEntry[]>
  remove(ids: readonly string[]): Promise<void>
}
