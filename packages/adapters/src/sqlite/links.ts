import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { LinkRecord, LinkWrite, Store } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import {
  LINK_COLUMNS,
  type LinkRow,
  toLinkRecord,
  toWrittenRow,
  WRITTEN_COLUMNS,
} from '../common/link-rows.ts'
import { createChangeAppender } from './changes.ts'
import { type Connection, createBatchReader } from './connection.ts'
import { createEventAppender } from './outbox.ts'

export interface LinkWrites {
  insertLinks(links: readonly LinkWrite[]): boolean[]
  updateLinks(links: readonly LinkWrite[]): boolean[]
}

const PLACEHOLDERS = WRITTEN_COLUMNS.replace(/\w+/g, '?')

function createLinkReader(db: Database): (key: string) => LinkRecord | undefined {
  const select = db
    .prepare<[string], LinkRow>(`SELECT ${LINK_COLUMNS} FROM links WHERE key = ?`)
    .raw()
  return (key) => {
    const row = select.get(key)
    return row && toLinkRecord(row)
  }
}

export function prepareLinkWrites(db: Database): LinkWrites {
  const insert = db.prepare(
    `INSERT INTO links (${WRITTEN_COLUMNS}) VALUES (${PLACEHOLDERS}) ON CONFLICT (key) DO NOTHING`,
  )
  const replace = db.prepare(
    `UPDATE links SET (${WRITTEN_COLUMNS}) = (${PLACEHOLDERS}) WHERE key = ?`,
  )
  const tag = db.prepare('INSERT OR IGNORE INTO link_tags VALUES (?, ?, ?, ?)')
  const untag = db.prepare('DELETE FROM link_tags WHERE tag = ? AND created_at = ? AND id = ?')
  const read = createLinkReader(db)
  const logChange = createChangeAppender(db)
  const addEvent = createEventAppender(db)

  function addTags({ settings, createdAt, id, key }: LinkRecord): void {
    for (const name of settings.tags ?? []) tag.run(name, createdAt, id, key)
  }

  function insertOne(link: LinkWrite): boolean {
    if (insert.run(toWrittenRow(link)).changes === 0) return read(link.key)?.id === link.id
    addTags(link)
    addEvent(link.event)
    return true
  }

  function updateOne(link: LinkWrite): boolean {
    const before = read(link.key)
    if (before?.version !== link.version - 1) return false
    replace.run(toWrittenRow(link), link.key)
    for (const name of before.settings.tags ?? []) untag.run(name, before.createdAt, before.id)
    addTags(link)
    logChange(link.key)
    addEvent(link.event)
    return true
  }

  return {
    insertLinks: (links) => links.map(insertOne),
    updateLinks: (links) => links.map(updateOne),
  }
}

export function createSqliteLinks({
  db,
  writer,
}: Connection<LinkWrites>): Pick<Store, 'insert' | 'get' | 'update'> {
  const read = createBatchReader(db, createLinkReader(db))
  return {
    insert: (links) => writer.insertLinks(links),
    // A synchronous read leaves no time for a batch to form, so every request would take the file
    // lock separately. A single-key read therefore yields to the event loop first.
    get: (keys) => (keys.length === 1 ? yieldToEventLoop().then(() => read(keys)) : read(keys)),
    update: (links) => writer.updateLinks(links),
  }
}
