import type { Database } from 'better-sqlite3'
import { type ClickWrites, prepareClickWrites } from './clicks.ts'
import { BUSY_TIMEOUT_MS, openDatabase, retryWhileBusy } from './database.ts'
import { type DayScans, type DayWrites, prepareDayScans, prepareDayWrites } from './days.ts'
import { type IdWrites, prepareIdWrites } from './ids.ts'
import { type JobScans, type JobWrites, prepareJobScans, prepareJobWrites } from './jobs.ts'
import { type KeyWrites, prepareKeyWrites } from './keys.ts'
import { type LinkWrites, prepareLinkWrites } from './links.ts'
import { type ListScans, prepareListScans } from './listing.ts'
import { migrate, readFormat } from './migrations.ts'
import {
  type NotificationScans,
  type NotificationWrites,
  prepareNotificationScans,
  prepareNotificationWrites,
} from './notifications.ts'
import { type OutboxWrites, prepareOutboxWrites } from './outbox.ts'
import { prepareSlotWrites, type SlotWrites } from './slots.ts'
import type { Lifecycle } from './thread.ts'
import { prepareUseWrites, type UseWrites } from './uses.ts'

export type Writes = LinkWrites &
  ClickWrites &
  KeyWrites &
  SlotWrites &
  IdWrites &
  UseWrites &
  DayWrites &
  NotificationWrites &
  JobWrites &
  OutboxWrites &
  Lifecycle

/** Slow reads, which must not block redirects or writes. */
export type Scans = ListScans & DayScans & NotificationScans & JobScans & Lifecycle

function createLifecycle(db: Database): Lifecycle {
  return { ready: () => {}, close: () => void db.close() }
}

/** Each write is one transaction, on disk before it returns (G2). */
export async function openWrites(path: string): Promise<Writes> {
  const db = await openDatabase(path, { timeout: BUSY_TIMEOUT_MS })
  // Validates the file before any change, because it may belong to another program.
  readFormat(db)
  // SQLite does not apply its busy timeout to this switch, which instances make together.
  await retryWhileBusy(() => db.pragma('journal_mode = WAL'))
  db.pragma('synchronous = FULL')
  db.pragma('fullfsync = ON')
  // A checkpoint writes each page once, however often the log holds it, so rarer ones cost less.
  db.pragma('wal_autocheckpoint = 8000')
  db.pragma(`journal_size_limit = ${64 * 1024 * 1024}`)
  // Large enough for the indexes that inserts access randomly, up to about a million links.
  db.pragma('cache_size = -48000')
  migrate(db)

  const writes = {
    ...prepareLinkWrites(db),
    ...prepareClickWrites(db),
    ...prepareKeyWrites(db),
    ...prepareSlotWrites(db),
    ...prepareIdWrites(db),
    ...prepareNotificationWrites(db),
    ...prepareJobWrites(db),
    ...prepareOutboxWrites(db),
    ...prepareUseWrites(db),
    ...prepareDayWrites(db),
  }
  const transactions = Object.entries(writes).map(([name, write]) => [
    name,
    db.transaction(write).immediate,
  ])
  return { ...Object.fromEntries(transactions), ...createLifecycle(db) }
}

export async function openScans(path: string): Promise<Scans> {
  const db = await openDatabase(path, { readonly: true, timeout: BUSY_TIMEOUT_MS })
  return {
    ...prepareListScans(db),
    ...prepareDayScans(db),
    ...prepareNotificationScans(db),
    ...prepareJobScans(db),
    ...createLifecycle(db),
  }
}
