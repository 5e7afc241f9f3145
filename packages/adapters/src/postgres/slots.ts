import type { Slots, SwapResult } from '@surehop/core'
import { createPruneThrottle } from '../common/retention.ts'
import type { Connection } from './connection.ts'
import { prepareStatement } from './prepared.ts'
import type { Query } from './queries.ts'
import { alignRows, toColumns } from './rows.ts'

type SlotTable = 'slots' | 'limits'
type SwapRow = [name: string, swapped: boolean, stored: string | null]

/**
 * Call the returned function on each write. It periodically deletes expired rows in the background.
 */
export function createPruner(
  { schema, scan }: Connection,
  table: SlotTable | 'cache',
): (written: number, now: number) => void {
  const rowsToPrune = createPruneThrottle()
  const prune = `
    DELETE FROM ${schema}.${table} WHERE name = ANY (ARRAY(
      SELECT name FROM ${schema}.${table} WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED
    ))`
  return (written, now) => {
    const rows = rowsToPrune(written, now)
    // This runs late, so an injected clock that is ahead would remove rows written after it.
    if (rows > 0) scan(prune, [Math.min(now, Date.now()), rows]).catch(() => {})
  }
}

export function createTableSlots(query: Query, schema: string, table: SlotTable): Slots {
  const call = prepareStatement(`SELECT * FROM ${schema}.swap_${table}($1, $2, $3, $4, $5)`)
  return {
    async swap(swaps, now) {
      const input = swaps.map((swap) => [swap.name, swap.expected, swap.value, swap.expiresAt])
      const { rows } = await query<SwapRow>(call, [...toColumns(input, 4), now])
      const names = swaps.map(({ name }) => name)
      return alignRows(names, rows, (row) => row[0]).map(
        (row): SwapResult => ({ swapped: row?.[1] === true, value: row?.[2] ?? undefined }),
      )
    },
  }
}

export function createPostgresSlots(db: Connection): Slots {
  const slots = createTableSlots(db.query, db.schema, 'slots')
  const prune = createPruner(db, 'slots')
  const deleteExpired = `DELETE FROM ${db.schema}.slots WHERE name = ANY ($1) AND expires_at = 0`
  return {
    async swap(swaps, now) {
      prune(swaps.length, now)
      const results = await slots.swap(swaps, now)
      const expired = swaps.filter(({ expiresAt }, i) => expiresAt === 0 && results[i]?.swapped)
      if (expired.length > 0) await db.query(deleteExpired, [expired.map(({ name }) => name)])
      return results
    },
  }
}
