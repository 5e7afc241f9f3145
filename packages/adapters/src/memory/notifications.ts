import { type DeliveryRow, type NotificationStore, PREFERENCES_CHANGED } from '@surehop/core'
import { compareNewestFirst } from '@surehop/core/storage/listing.ts'
import type { ChangeLog } from './changes.ts'

const compareBytes = (a: string, b: string): number =>
  Buffer.compare(Buffer.from(a), Buffer.from(b))

export function createMemoryNotifications(log: ChangeLog): NotificationStore {
  const preferences = new Map<string, string>()
  const deliveries = new Map<string, DeliveryRow>()

  function insertDelivery(row: DeliveryRow): boolean {
    if (deliveries.has(row.id)) return false
    deliveries.set(row.id, row)
    return true
  }

  return {
    getPreferences: async (recipients) => recipients.map((recipient) => preferences.get(recipient)),
    async putPreferences(rows) {
      for (const row of rows) {
        if (row.preferences === null) preferences.delete(row.recipient)
        else preferences.set(row.recipient, row.preferences)
      }
      log.append(PREFERENCES_CHANGED)
    },
    async listPreferences(after, limit) {
      const later = [...preferences.keys()].filter(
        (recipient) => after === undefined || compareBytes(recipient, after) > 0,
      )
      return later
        .sort(compareBytes)
        .slice(0, limit)
        .map((recipient) => ({ recipient, preferences: preferences.get(recipient) ?? null }))
    },
    insertDeliveries: async (rows) => rows.map(insertDelivery),
    getDeliveries: async (ids) => ids.map((id) => deliveries.get(id)),
    async updateDeliveries(rows) {
      for (const row of rows) if (deliveries.has(row.id)) deliveries.set(row.id, row)
    },
    listDeliveries: async ({ limit, after, recipient, failed }) =>
      [...deliveries.values()]
        .filter((row) => recipient === undefined || row.recipient === recipient)
        .filter((row) => !failed || row.status === 'failed')
        .filter((row) => !after || compareNewestFirst(after, row) < 0)
        .sort(compareNewestFirst)
        .slice(0, limit),
    async dropDeliveries(before, limit) {
      const old = [...deliveries.values()].filter((row) => row.createdAt < before).slice(0, limit)
      for (const { id } of old) deliveries.delete(id)
      return old.length
    },
  }
}
