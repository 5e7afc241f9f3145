import type { Database } from 'better-sqlite3'
import { createOpenError } from '../common/driver.ts'
import type { FullStore } from '../common/full-store.ts'
import { createSqliteChanges } from './changes.ts'
import { createSqliteClicks } from './clicks.ts'
import { openDatabase, resolveDatabasePath, retryWhileBusy } from './database.ts'
import { createSqliteCodePool, createSqliteRanges } from './ids.ts'
import { createSqliteJobs } from './jobs.ts'
import { createSqliteKeys } from './keys.ts'
import { createSqliteLimits } from './limits.ts'
import { createSqliteLinks } from './links.ts'
import { createSqliteListing } from './listing.ts'
import { createSqliteNotifications } from './notifications.ts'
import type { Scans, Writes } from './operations.ts'
import { createSqliteOutbox } from './outbox.ts'
import { createSqliteSlots } from './slots.ts'
import { Thread } from './thread.ts'
import { createSqliteUses } from './uses.ts'

function createStore(
  db: Database,
  writer: Thread<Writes>,
  scanner: Thread<Scans>,
  path: string,
): FullStore {
  const connection = { db, writer: writer.client, scanner: scanner.client }
  const limits = createSqliteLimits(path)
  return {
    ...createSqliteLinks(connection),
    changes: createSqliteChanges(connection),
    clicks: createSqliteClicks(connection),
    listing: createSqliteListing(connection),
    uses: createSqliteUses(connection),
    keys: createSqliteKeys(connection),
    limits,
    slots: createSqliteSlots(connection),
    ranges: createSqliteRanges(connection),
    pool: createSqliteCodePool(connection),
    notifications: createSqliteNotifications(connection),
    jobs: createSqliteJobs(connection),
    outbox: createSqliteOutbox(connection),
    async close() {
      db.close()
      await Promise.all([scanner.close(), limits.close()])
      // The last connection to close checkpoints the write-ahead log.
      await writer.close()
    },
  }
}

/** Opens the file, creating it and its directory if needed. Processes on one host can share it. */
export async function sqliteStore(file: string): Promise<FullStore> {
  const path = await resolveDatabasePath(file)
  const writer = new Thread<Writes>({ path, role: 'writes' })
  const scanner = new Thread<Scans>({ path, role: 'scans' })
  try {
    await writer.client.ready()
    const db = await openDatabase(path, { readonly: true, timeout: 0 })
    // Every commit invalidates this page cache, and a small one fits in the CPU cache.
    db.pragma('cache_size = -1000')
    // Preparing a statement reads the schema, which can find the file locked.
    return await retryWhileBusy(() => createStore(db, writer, scanner, path))
  } catch (cause) {
    await writer.close()
    throw createOpenError(path, cause)
  }
}
