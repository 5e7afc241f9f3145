import { PREFERENCES_CHANGED } from '@surehop/core'
import type { PreferenceStore } from '../common/full-store.ts'
import { HOLDS_COUNTER_LOCK, withChangeLog } from './changes.ts'
import type { Connection } from './connection.ts'
import { alignRows, toColumns } from './rows.ts'

type Pair = [recipient: string, preferences: string]

export function createPostgresPreferences({ schema, query, scan }: Connection): PreferenceStore {
  const select = `SELECT recipient, preferences FROM ${schema}.preferences`
  const input = 'unnest($1::text[], $2::text[]) AS incoming (recipient, preferences)'
  const put = withChangeLog(
    schema,
    `SELECT $3::text AS key, true AS result WHERE ${HOLDS_COUNTER_LOCK}`,
    [
      `stored AS (
       INSERT INTO ${schema}.preferences SELECT * FROM ${input}
       WHERE ${HOLDS_COUNTER_LOCK} AND preferences IS NOT NULL ORDER BY recipient COLLATE "C"
       ON CONFLICT (recipient) DO UPDATE SET preferences = excluded.preferences
     )`,
      `removed AS (
       DELETE FROM ${schema}.preferences WHERE ${HOLDS_COUNTER_LOCK}
       AND recipient = ANY (ARRAY(SELECT recipient FROM ${input} WHERE preferences IS NULL))
     )`,
    ],
  )
  const list = `${select} WHERE $1::text IS NULL OR recipient > $1 ORDER BY recipient LIMIT $2`
  return {
    async getPreferences(recipients) {
      const { rows } = await query<Pair>(`${select} WHERE recipient = ANY ($1)`, [recipients])
      return alignRows(recipients, rows, (row) => row[0]).map((row) => row?.[1])
    },
    async putPreferences(rows) {
      const pairs = rows.map(({ recipient, preferences }) => [recipient, preferences])
      await query(put, [...toColumns(pairs, 2), PREFERENCES_CHANGED])
    },
    async listPreferences(after, limit) {
      const { rows } = await scan<Pair>(list, [after ?? null, limit])
      return rows.map(([recipient, preferences]) => ({ recipient, preferences }))
    },
  }
}
