import type { DeliveryQuery, DeliveryRow, DeliveryStatus } from '@surehop/core'
import type { ListDialect, Statement } from './list-query.ts'

export const DELIVERY_COLUMNS = 'id, recipient, created_at, status, details'

export type DeliveryValues = [
  id: string,
  recipient: string,
  createdAt: number,
  status: DeliveryStatus,
  details: string,
]

export function toDeliveryValues(row: DeliveryRow): DeliveryValues {
  return [row.id, row.recipient, row.createdAt, row.status, row.details]
}

export function toDeliveryRow(values: DeliveryValues): DeliveryRow {
  const [id, recipient, createdAt, status, details] = values
  return { id, recipient, createdAt, status, details }
}

/** One page by keyset. Each mix of filters has an index that is already in the list's order. */
export function buildDeliveriesStatement(
  { recipient, failed, after, limit }: DeliveryQuery,
  { prefix, placeholder }: Pick<ListDialect, 'prefix' | 'placeholder'>,
): Statement {
  const values: unknown[] = []
  const bind = (value: unknown): string => placeholder(values.push(value))

  const conditions = ['true']
  if (recipient !== undefined) conditions.push(`recipient = ${bind(recipient)}`)
  // Not a parameter, so that the planner can match it to a partial index.
  if (failed) conditions.push(`status = 'failed'`)
  if (after) conditions.push(`(created_at, id) < (${bind(after.createdAt)}, ${bind(after.id)})`)

  const sql = `
    SELECT ${DELIVERY_COLUMNS} FROM ${prefix}deliveries WHERE ${conditions.join(' AND ')}
    ORDER BY created_at DESC, id DESC LIMIT ${bind(limit)}`
  return { sql, values }
}
