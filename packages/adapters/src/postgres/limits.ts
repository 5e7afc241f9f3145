import { type LimitStore, type Swap, type SwapResult, swappedLimits } from '@surehop/core'
import type { Connection } from './connection.ts'
import { type PreparedStatement, prepareStatement } from './prepared.ts'
import { createPruner, createTableSlots } from './slots.ts'

/** The longest time that a stalled instance can hold the lock on a key. */
const LOCK_HOLD_TIMEOUT_MS = 400

/**
 * Swaps one key with a plain statement, which is cheaper than the batch function. After a conflict
 * the returned state may be stale, in which case the next swap also fails.
 */
function createSingleSwap({
  schema,
  query,
}: Connection): (swap: Swap, now: number) => Promise<SwapResult> {
  const isLive = 'name = $1 AND (expires_at IS NULL OR expires_at > $4)'
  /** The statement returns no row if `write` changed the key, and otherwise the key's state. */
  function prepareSwap(write: string): PreparedStatement {
    return prepareStatement(`
      WITH swapped AS (${write} RETURNING name)
      SELECT (SELECT value FROM ${schema}.limits WHERE ${isLive}) WHERE NOT EXISTS (SELECT FROM swapped)`)
  }
  const fill = prepareSwap(`
    INSERT INTO ${schema}.limits VALUES ($1, $2, $3)
    ON CONFLICT (name) DO UPDATE SET value = $2, expires_at = $3 WHERE limits.expires_at <= $4`)
  const replace = prepareSwap(
    `UPDATE ${schema}.limits SET value = $2, expires_at = $3 WHERE ${isLive} AND value = $5`,
  )

  return async ({ name, expected, value, expiresAt }, now) => {
    const { rows } = await (expected === undefined
      ? query<[string | null]>(fill, [name, value, expiresAt, now])
      : query<[string | null]>(replace, [name, value, expiresAt, now, expected]))
    return rows[0] ? { swapped: false, value: rows[0][0] ?? undefined } : { swapped: true, value }
  }
}

export function createPostgresLimits(db: Connection): LimitStore {
  const slots = createTableSlots(db.query, db.schema, 'limits')
  const swapOne = createSingleSwap(db)
  const prune = createPruner(db, 'limits')
  return swappedLimits({
    async swap(swaps, now) {
      prune(swaps.length, now)
      return swaps.length === 1 ? [await swapOne(swaps[0] as Swap, now)] : slots.swap(swaps, now)
    },
    // The function locks a row even when its swap fails, and in a transaction the lock stays.
    holding: (use) =>
      db.transaction(
        (query) => use(createTableSlots(query, db.schema, 'limits')),
        LOCK_HOLD_TIMEOUT_MS,
      ),
  })
}
