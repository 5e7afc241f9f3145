import type { Database } from 'better-sqlite3'
import { classifyError, retryWhileBusy } from './database.ts'
import type { ThreadClient } from './thread.ts'

/**
 * The three connections to the file. Each port's module builds its port from these, and also
 * defines the `…Writes` and `…Scans` operations that the two worker threads run.
 */
export interface Connection<Writes = unknown, Scans = unknown> {
  /** Read-only, for short reads through `wrapMainThreadRead`. */
  db: Database
  writer: ThreadClient<Writes>
  scanner: ThreadClient<Scans>
}

/** Wraps a synchronous read with busy retries. In WAL mode only recovery blocks a read. */
export function wrapMainThreadRead<Args extends unknown[], Result>(
  read: (...args: Args) => Result,
): (...args: Args) => Promise<Result> {
  return (...args) =>
    retryWhileBusy(() => read(...args)).catch((error: unknown) => {
      throw classifyError(error)
    })
}

/** Without a transaction around them, each read takes and drops a file lock. */
export function createBatchReader<Row>(
  db: Database,
  readOne: (key: string) => Row,
): (keys: readonly string[]) => Promise<Row[]> {
  const read = (keys: readonly string[]): Row[] => keys.map((key) => readOne(key))
  const readTogether = db.transaction(read)
  return wrapMainThreadRead((keys) => (keys.length > 2 ? readTogether(keys) : read(keys)))
}
