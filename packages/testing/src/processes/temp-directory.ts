import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { constants, tmpdir } from 'node:os'
import { join } from 'node:path'

export interface TempDirectory {
  path: string
  remove(): void
}

const pendingCleanups = new Set<() => void>()

/** Runs `cleanup` at process exit, unless the returned function has already run it. */
export function cleanAtExit(cleanup: () => void): () => void {
  if (!process.listeners('exit').includes(runPendingCleanups))
    process.on('exit', runPendingCleanups)
  pendingCleanups.add(cleanup)
  return () => {
    if (pendingCleanups.delete(cleanup)) cleanup()
  }
}

function runPendingCleanups(): void {
  for (const cleanup of [...pendingCleanups].reverse()) cleanup()
}

/**
 * Exits through `process.exit` on a signal. The default handling would skip the cleanup of servers
 * and files.
 */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]))
  }
}

const REMOVE_ATTEMPTS = 40
const REMOVE_RETRY_INTERVAL_MS = 50

/**
 * Retries, because at exit a signalled server may still be writing to `path` and cannot be awaited.
 */
function removeDirectory(path: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      // `rmSync` stops without an error at a file that another process has just removed.
      while (existsSync(path)) rmSync(path, { recursive: true, force: true })
      return
    } catch (error) {
      if (attempt === REMOVE_ATTEMPTS) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, REMOVE_RETRY_INTERVAL_MS)
    }
  }
}

/** Creates an empty temporary directory. */
export function createTempDirectory(): TempDirectory {
  const path = mkdtempSync(join(tmpdir(), 'surehop-'))
  return {
    path,
    remove: cleanAtExit(() => removeDirectory(path)),
  }
}
