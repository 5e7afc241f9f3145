import { KEYS_CHANGED, type KeyStore } from '@surehop/core'
import { KEY_COLUMNS, type KeyRow, toKeyRecord, toKeyRow } from '../common/key-rows.ts'
import { HOLDS_COUNTER_LOCK, withChangeLog } from './changes.ts'
import type { Connection } from './connection.ts'
import { alignRows } from './rows.ts'

export function createPostgresKeys({ schema, query }: Connection): KeyStore {
  const insert = `
    INSERT INTO ${schema}.api_keys (${KEY_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`
  const select = `SELECT ${KEY_COLUMNS} FROM ${schema}.api_keys`
  const revoke = withChangeLog(
    schema,
    `UPDATE ${schema}.api_keys SET revoked = true WHERE ${HOLDS_COUNTER_LOCK} AND id = $1 AND NOT revoked
     RETURNING $2::text AS key, id AS result`,
  )
  return {
    insert: async (key) => (await query(insert, toKeyRow(key))).rowCount === 1,
    async find(hashes) {
      const { rows } = await query<KeyRow>(`${select} WHERE hash = ANY ($1)`, [hashes])
      return alignRows(hashes, rows, (row) => row[1]).map((row) => row && toKeyRecord(row))
    },
    list: async () => (await query<KeyRow>(select)).rows.map(toKeyRecord),
    revoke: async (id) => (await query(revoke, [id, KEYS_CHANGED])).rowCount === 1,
  }
}
