import type { CodePool, Ranges } from '@surehop/core'
import type { Connection } from './connection.ts'

/** A row, not a SEQUENCE, because a sequence cannot take a step of any size atomically. */
export function createPostgresRanges({ schema, query }: Connection): Ranges {
  const advance = `
    INSERT INTO ${schema}.counters AS stored VALUES ($1, $2)
    ON CONFLICT (name) DO UPDATE SET next = stored.next + $2 RETURNING next - $2`
  return {
    counters: async () =>
      Object.fromEntries(
        (await query<[string, number]>(`SELECT name, next FROM ${schema}.counters`)).rows,
      ),
    reserve: async (name, count) =>
      (await query<[number]>(advance, [name, count])).rows[0]?.[0] as number,
  }
}

export function createPostgresCodePool({ schema, query }: Connection): CodePool {
  const table = `${schema}.code_pool`
  const add = `INSERT INTO ${table} SELECT $1, unnest($2::text[]) ORDER BY 2 ON CONFLICT DO NOTHING`
  const take = `
    WITH taken AS (
      DELETE FROM ${table} WHERE name = $1 AND code = ANY (ARRAY(
        SELECT code FROM ${table} WHERE name = $1 ORDER BY random() LIMIT $2 FOR UPDATE SKIP LOCKED
      )) RETURNING code
    )
    SELECT code FROM taken ORDER BY random()`
  const count = `SELECT count(*) FROM ${table} WHERE name = $1`
  return {
    add: async (name, codes) => void (await query(add, [name, codes])),
    take: async (name, codeCount) => (await query<[string]>(take, [name, codeCount])).rows.flat(),
    size: async (name) => (await query<[number]>(count, [name])).rows[0]?.[0] ?? 0,
  }
}
