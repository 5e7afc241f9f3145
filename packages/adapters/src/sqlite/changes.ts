import { realpathSync, statSync } from 'node:fs'
import type { Store } from '@surehop/core'
import { computeDigest } from '@surehop/core/runtime/digest.ts'
import type { Database } from 'better-sqlite3'
import { type LogRow, parseSequence, toChangePage } from '../common/log-rows.ts'
import { MAX_CHANGE_LOG_ENTRIES } from '../common/retention.ts'
import { type Connection, wrapMainThreadRead } from './connection.ts'

/** To be called inside the transaction that makes the change. */
export function createChangeAppender(db: Database): (key: string) => void {
  const append = db.prepare('INSERT INTO changes (key) VALUES (?)')
  const trim = db.prepare('DELETE FROM changes WHERE sequence <= ?')
  return (key) => {
    trim.run(Number(append.run(key).lastInsertRowid) - MAX_CHANGE_LOG_ENTRIES)
  }
}

/**
 * A file can only be replaced while it is closed, and the next process to open it then creates a new
 * WAL file. An online `.restore` increments `schema_version` instead.
 */
export function createSqliteChanges({ db }: Connection): Store['changes'] {
  const select = db
    .prepare<[string, number], LogRow>(
      `SELECT sequence, stamp, key, ? || (SELECT schema_version FROM pragma_schema_version)
       FROM changes
       WHERE sequence >= min(?, (SELECT max(sequence) FROM changes)) ORDER BY sequence`,
    )
    .raw()
  const { ino, birthtimeNs } = statSync(`${realpathSync(db.name)}-wal`, { bigint: true })
  const walIdentity = computeDigest(`${ino} ${birthtimeNs}`).slice(0, 8)
  return wrapMainThreadRead((after) => toChangePage(select.all(walIdentity, parseSequence(after))))
}
