import { KEYS_CHANGED, type KeyRecord, type KeyStore } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { KEY_COLUMNS, type KeyRow, toKeyRecord, toKeyRow } from '../common/key-rows.ts'
import { createChangeAppender } from './changes.ts'
import { type Connection, createBatchReader, wrapMainThreadRead } from './connection.ts'

export interface KeyWrites {
  insertKey(key: KeyRecord): boolean
  revokeKey(id: string): boolean
}

export function prepareKeyWrites(db: Database): KeyWrites {
  const insert = db.prepare(
    `INSERT INTO api_keys (${KEY_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`,
  )
  const revoke = db.prepare('UPDATE api_keys SET revoked = 1 WHERE id = ? AND NOT revoked')
  const logChange = createChangeAppender(db)
  return {
    insertKey: (key) => insert.run(toKeyRow(key)).changes === 1,
    revokeKey(id) {
      if (revoke.run(id).changes === 0) return false
      logChange(KEYS_CHANGED)
      return true
    },
  }
}

export function createSqliteKeys({ db, writer }: Connection<KeyWrites>): KeyStore {
  const select = `SELECT ${KEY_COLUMNS} FROM api_keys`
  const selectOne = db.prepare<[string], KeyRow>(`${select} WHERE hash = ?`).raw()
  const selectAll = db.prepare<[], KeyRow>(select).raw()
  return {
    insert: (key) => writer.insertKey(key),
    find: createBatchReader(db, (hash) => {
      const row = selectOne.get(hash)
      return row && toKeyRecord(row)
    }),
    list: wrapMainThreadRead(() => selectAll.all().map(toKeyRecord)),
    revoke: (id) => writer.revokeKey(id),
  }
}
