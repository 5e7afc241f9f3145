import {
  type DeliveryQuery,
  type DeliveryRow,
  type NotificationStore,
  PREFERENCES_CHANGED,
  type PreferenceRow,
} from '@surehop/core'
import type { Database } from 'better-sqlite3'
import {
  buildDeliveriesStatement,
  DELIVERY_COLUMNS,
  type DeliveryValues,
  toDeliveryRow,
  toDeliveryValues,
} from '../common/delivery-rows.ts'
import { createChangeAppender } from './changes.ts'
import { type Connection, createBatchReader } from './connection.ts'

export interface NotificationScans {
  listPreferences(after: string | undefined, limit: number): PreferenceRow[]
  listDeliveries(query: DeliveryQuery): DeliveryRow[]
}

export interface NotificationWrites {
  putPreferences(rows: readonly PreferenceRow[]): void
  insertDeliveries(rows: readonly DeliveryRow[]): boolean[]
  updateDeliveries(rows: readonly DeliveryRow[]): void
  dropDeliveries(before: number, limit: number): number
}

export function prepareNotificationScans(db: Database): NotificationScans {
  const select = 'SELECT recipient, preferences FROM preferences'
  const first = db.prepare<[number], PreferenceRow>(`${select} ORDER BY recipient LIMIT ?`)
  const next = db.prepare<[string, number], PreferenceRow>(
    `${select} WHERE recipient > ? ORDER BY recipient LIMIT ?`,
  )
  return {
    listPreferences: (after, limit) =>
      after === undefined ? first.all(limit) : next.all(after, limit),
    listDeliveries(query) {
      const { sql, values } = buildDeliveriesStatement(query, {
        prefix: '',
        placeholder: () => '?',
      })
      return db.prepare<unknown[], DeliveryValues>(sql).raw().all(values).map(toDeliveryRow)
    },
  }
}

export function prepareNotificationWrites(db: Database): NotificationWrites {
  const put = db.prepare('INSERT OR REPLACE INTO preferences VALUES (?, ?)')
  const remove = db.prepare('DELETE FROM preferences WHERE recipient = ?')
  const insert = db.prepare(
    `INSERT INTO deliveries (${DELIVERY_COLUMNS}) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
  )
  const update = db.prepare('UPDATE deliveries SET status = ?, details = ? WHERE id = ?')
  const drop = db.prepare(
    `DELETE FROM deliveries WHERE rowid IN (
       SELECT rowid FROM deliveries WHERE created_at < ? ORDER BY created_at LIMIT ?
     )`,
  )
  const logChange = createChangeAppender(db)
  return {
    putPreferences(rows) {
      for (const { recipient, preferences } of rows) {
        if (preferences === null) remove.run(recipient)
        else put.run(recipient, preferences)
      }
      logChange(PREFERENCES_CHANGED)
    },
    insertDeliveries: (rows) => rows.map((row) => insert.run(toDeliveryValues(row)).changes === 1),
    updateDeliveries(rows) {
      for (const { id, status, details } of rows) update.run(status, details, id)
    },
    dropDeliveries: (before, limit) => drop.run(before, limit).changes,
  }
}

export function createSqliteNotifications({
  db,
  writer,
  scanner,
}: Connection<NotificationWrites, NotificationScans>): NotificationStore {
  const preferences = db
    .prepare<[string], string>('SELECT preferences FROM preferences WHERE recipient = ?')
    .pluck()
  const delivery = db
    .prepare<[string], DeliveryValues>(`SELECT ${DELIVERY_COLUMNS} FROM deliveries WHERE id = ?`)
    .raw()
  return {
    getPreferences: createBatchReader(db, (recipient) => preferences.get(recipient)),
    putPreferences: (rows) => writer.putPreferences(rows),
    listPreferences: (after, limit) => scanner.listPreferences(after, limit),
    insertDeliveries: (rows) => writer.insertDeliveries(rows),
    getDeliveries: createBatchReader(db, (id) => {
      const values = delivery.get(id)
      return values && toDeliveryRow(values)
    }),
    updateDeliveries: (rows) => writer.updateDeliveries(rows),
    listDeliveries: (query) => scanner.listDeliveries(query),
    dropDeliveries: (before, limit) => writer.dropDeliveries(before, limit),
  }
}
