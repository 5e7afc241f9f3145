import { writeFileSync } from 'node:fs'
import { chmod, mkdir, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { SurehopError } from '@surehop/core'
import { toUnavailableError } from '@surehop/core/runtime/errors.ts'
import type { Database, Options } from 'better-sqlite3'
import { createOpenError, loadDriver } from '../common/driver.ts'

/** How long to wait for a lock that another process holds. */
export const BUSY_TIMEOUT_MS = 8_000

const PRIVATE_FILE_MODE = 0o600
const SQLITE_DEFAULT_FILE_MODE = 0o644

/**
 * The file holds webhook secrets, so only its owner may read it. SQLite gives its WAL files the same
 * mode. An existing file is never opened here: closing it would drop this process's SQLite locks.
 */
async function restrictFileMode(path: string): Promise<void> {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE_MODE })
  } catch {
    // The file exists, or the driver is about to report why it cannot be created.
    for (const file of [path, `${path}-wal`, `${path}-shm`]) {
      const stats = await stat(file).catch(() => undefined)
      if (stats && (stats.mode & 0o777) === SQLITE_DEFAULT_FILE_MODE) {
        // Only the file's owner can change its mode.
        await chmod(file, PRIVATE_FILE_MODE).catch(() => {})
      }
    }
  }
}

/** The absolute path, with its directory created. */
export async function resolveDatabasePath(file: string): Promise<string> {
  if (typeof file !== 'string' || file.trim() === '' || file === ':memory:') {
    const message = 'SQLite needs the path of a file. To keep nothing, use the memory store.'
    throw new SurehopError('invalid-option', message)
  }
  const path = resolve(file)
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw createOpenError(path, error)
  })
  return path
}

export async function openDatabase(path: string, options: Options): Promise<Database> {
  const Driver = await loadDriver('better-sqlite3', async () => {
    const { default: Loaded } = await import('better-sqlite3')
    // The native part is only looked for when the first database is opened.
    new Loaded(':memory:').close()
    return Loaded
  })
  if (!options.readonly) await restrictFileMode(path)
  return new Driver(path, options)
}

export function hasCode(error: unknown, pattern: RegExp): boolean {
  return pattern.test(String(Object(error).code))
}

/** Waits for another process's lock without blocking the thread. */
export async function retryWhileBusy<T>(attempt: () => T, timeoutMs = BUSY_TIMEOUT_MS): Promise<T> {
  const deadline = performance.now() + timeoutMs
  for (;;) {
    try {
      return attempt()
    } catch (error) {
      if (!hasCode(error, /^SQLITE_BUSY/) || performance.now() > deadline) throw error
      await delay(1)
    }
  }
}

/**
 * Converts a file or disk error to `store-unavailable`. Other errors may be caused by one record.
 */
export function classifyError(error: unknown): unknown {
  if (error instanceof SurehopError) return error
  // SQLite reports this only as "disk I/O error".
  if (hasCode(error, /^SQLITE_IOERR_SHMSIZE/)) {
    return toUnavailableError(
      new Error('The disk is full, and SQLite needs free space even to read.'),
    )
  }
  if (hasCode(error, /^SQLITE_FULL/)) {
    const message = "The store's disk is full. Nothing can be saved until space is freed."
    return new SurehopError('store-unavailable', message, { cause: error })
  }
  const outage = /^SQLITE_(BUSY|LOCKED|IOERR|CORRUPT|CANTOPEN|READONLY|NOTADB|NOMEM)/
  return hasCode(error, outage) ? toUnavailableError(error) : error
}
