import type { Outbox, OutboxEntry } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { type Connection, wrapMainThreadRead } from './connection.ts'

export interface OutboxWrites {
  removeEvents(ids: readonly string[]): void
}

/** To be called inside the transaction that changes the link. */
export function createEventAppender(db: Database): (event: string | undefined) => void {
  const append = db.prepare('INSERT INTO outbox (event) VALUES (?)')
  return (event) => {
    if (event !== undefined) append.run(event)
  }
}

export function prepareOutboxWrites(db: Database): OutboxWrites {
  const remove = db.prepare('DELETE FROM outbox WHERE sequence = ?')
  return {
    removeEvents(ids) {
      for (const id of ids) remove.run(id)
    },
  }
}

export function createSqliteOutbox({ db, writer }: Connection<OutboxWrites>): Outbox {
  const select = db.prepare<[number], OutboxEntry>(
    'SELECT CAST(sequence AS TEXT) AS id, event FROM outbox ORDER BY sequence LIMIT ?',
  )
  return {
    read: wrapMainThreadRead((limit) => select.all(limit)),
    remove: (ids) => writer.removeEvents(ids),
  }
}
