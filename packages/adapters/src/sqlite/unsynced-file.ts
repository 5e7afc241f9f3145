import { rm } from 'node:fs/promises'
import type { Database } from 'better-sqlite3'
import { hasCode, openDatabase, retryWhileBusy } from './database.ts'
import { SLOTS_TABLE } from './migrations.ts'

const LOCK_TIMEOUT_MS = 1_000

interface UnsyncedFile<Statements> {
  use<T>(callback: (statements: Statements) => T): Promise<T>
  close(): Promise<void>
}

/**
 * A slots file without fsync, for disposable data. A write takes microseconds, so it runs on the
 * main thread and never waits for a durable commit. The file is opened on first use.
 */
export function createUnsyncedFile<Statements>(
  path: string,
  prepare: (db: Database) => Statements,
): UnsyncedFile<Statements> {
  let opening: Promise<{ db: Database; statements: Statements }> | undefined

  async function open(): Promise<{ db: Database; statements: Statements }> {
    const db = await openDatabase(path, { timeout: 0 })
    try {
      return await retryWhileBusy(() => {
        db.pragma('synchronous = OFF')
        db.pragma('journal_mode = WAL')
        db.exec(SLOTS_TABLE)
        return { db, statements: prepare(db) }
      })
    } catch (error) {
      db.close()
      throw error
    }
  }

  async function close(): Promise<void> {
    const closing = opening
    opening = undefined
    const opened = await closing?.catch(() => undefined)
    opened?.db.close()
  }

  return {
    async use(callback) {
      opening ??= open()
      try {
        const { statements } = await opening
        return await retryWhileBusy(() => callback(statements), LOCK_TIMEOUT_MS)
      } catch (error) {
        await close()
        // Without fsync a power failure can corrupt the file. Its data is disposable.
        if (hasCode(error, /^SQLITE_(CORRUPT|NOTADB)/)) {
          await Promise.all(['', '-wal', '-shm'].map((end) => rm(path + end, { force: true })))
        }
        throw error
      }
    },
    close,
  }
}
