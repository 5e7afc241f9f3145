import type { Uses } from '@surehop/core'
import type { Connection } from './connection.ts'
import { alignRows, toColumns } from './rows.ts'

export function createPostgresUses({ schema, query }: Connection): Uses {
  // An upsert returns only the new row, so the row also keeps its count before and the last limit.
  const take = `
    INSERT INTO ${schema}.link_uses AS stored (key, used, used_before, at_most)
    SELECT key, least(count, at_most), 0, at_most
    FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS incoming (key, count, at_most) ORDER BY key COLLATE "C"
    ON CONFLICT (key) DO UPDATE SET
      used = greatest(stored.used, least(stored.used + excluded.used, excluded.at_most)),
      used_before = stored.used, at_most = excluded.at_most
    RETURNING key, used_before`
  const select = `SELECT key, used FROM ${schema}.link_uses WHERE key = ANY ($1)`
  const remove = `DELETE FROM ${schema}.link_uses WHERE key = ANY ($1)`

  async function queryCounts(
    keys: readonly string[],
    sql: string,
    values: unknown[],
  ): Promise<number[]> {
    const { rows } = await query<[string, number]>(sql, values)
    return alignRows(keys, rows, (row) => row[0]).map((row) => row?.[1] ?? 0)
  }

  return {
    take(claims) {
      const keys = claims.map(({ key }) => key)
      const input = claims.map(({ key, count, limit }) => [key, count, limit])
      return queryCounts(keys, take, toColumns(input, 3))
    },
    delete: async (keys) => void (await query(remove, [keys])),
    read: (keys) => queryCounts(keys, select, [keys]),
  }
}
