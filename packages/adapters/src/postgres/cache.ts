import type { Cache } from '@surehop/core'
import type { Pool } from 'pg'
import { openSchema } from './migrations.ts'
import type { PostgresOptions } from './options.ts'
import { alignRows } from './rows.ts'
import { createPruner } from './slots.ts'

/** A shared cache in an unlogged table. It only helps in front of a store with higher latency. */
export async function postgresCache(
  target: string | Pool,
  options: PostgresOptions = {},
): Promise<Required<Cache>> {
  const db = await openSchema(target, options)
  const table = `${db.schema}.cache`
  const prune = createPruner(db, 'cache')
  const select = `SELECT name, value FROM ${table} WHERE name = ANY ($1) AND expires_at > $2`
  const put = `
    INSERT INTO ${table} SELECT *, $3::bigint FROM unnest($1::text[], $2::text[]) ORDER BY 1
    ON CONFLICT (name) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`
  return {
    async get(keys) {
      const { rows } = await db.query<[string, string]>(select, [keys, Date.now()])
      return alignRows(keys, rows, (row) => row[0]).map((row) => row?.[1])
    },
    async set(entries, ttlMs) {
      // One statement cannot update a row twice.
      const latest = new Map(entries.map(({ key, value }) => [key, value]))
      prune(latest.size, Date.now())
      await db.query(put, [[...latest.keys()], [...latest.values()], Date.now() + ttlMs])
    },
    delete: async (keys) =>
      void (await db.query(`DELETE FROM ${table} WHERE name = ANY ($1)`, [keys])),
    close: db.close,
  }
}
