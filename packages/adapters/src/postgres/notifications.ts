import type { NotificationStore } from '@surehop/core'
import {
  buildDeliveriesStatement,
  DELIVERY_COLUMNS,
  type DeliveryValues,
  toDeliveryRow,
  toDeliveryValues,
} from '../common/delivery-rows.ts'
import type { Connection } from './connection.ts'
import { createPostgresPreferences } from './preferences.ts'
import { alignRows, toColumns } from './rows.ts'

export function createPostgresNotifications(db: Connection): NotificationStore {
  const { schema, query, scan } = db
  const dialect = { prefix: `${schema}.`, placeholder: (number: number): string => `$${number}` }
  // Rows are inserted and locked in the order of their ids, so that two batches cannot deadlock.
  const insert = `
    INSERT INTO ${schema}.deliveries (${DELIVERY_COLUMNS})
    SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::text[], $5::text[]) AS incoming (${DELIVERY_COLUMNS})
    ORDER BY id COLLATE "C" ON CONFLICT DO NOTHING RETURNING id`
  const select = `SELECT ${DELIVERY_COLUMNS} FROM ${schema}.deliveries WHERE id = ANY ($1)`
  const update = `
    UPDATE ${schema}.deliveries SET (status, details) = (
      SELECT ($2::text[])[ordinal], ($3::text[])[ordinal] FROM array_position($1::text[], id) AS ordinal
    )
    WHERE id = ANY (ARRAY(
      SELECT id FROM ${schema}.deliveries WHERE id = ANY ($1) ORDER BY id FOR UPDATE
    ))`
  const drop = `
    DELETE FROM ${schema}.deliveries WHERE id = ANY (ARRAY(
      SELECT id FROM ${schema}.deliveries WHERE created_at < $1
      ORDER BY created_at LIMIT (SELECT $2::bigint) FOR UPDATE SKIP LOCKED
    ))`

  return {
    ...createPostgresPreferences(db),
    async insertDeliveries(rows) {
      const inserted = await query<[string]>(insert, toColumns(rows.map(toDeliveryValues), 5))
      const insertedIds = new Set(inserted.rows.flat())
      return rows.map(({ id }) => insertedIds.has(id))
    },
    async getDeliveries(ids) {
      const { rows } = await query<DeliveryValues>(select, [ids])
      return alignRows(ids, rows, (row) => row[0]).map((row) => row && toDeliveryRow(row))
    },
    async updateDeliveries(rows) {
      const changes = rows.map(({ id, status, details }) => [id, status, details])
      await query(update, toColumns(changes, 3))
    },
    async listDeliveries(deliveryQuery) {
      const { sql, values } = buildDeliveriesStatement(deliveryQuery, dialect)
      return (await scan<DeliveryValues>(sql, values)).rows.map(toDeliveryRow)
    },
    dropDeliveries: async (before, limit) => (await query(drop, [before, limit])).rowCount ?? 0,
  }
}
