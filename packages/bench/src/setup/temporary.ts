import { createTempStore, type TempStore } from '@surehop/testing/databases'
import { createTempDirectory } from '@surehop/testing/processes'
import type { Defer } from '../cleanup.ts'

/** Creates an empty file, schema or key prefix on `server`, and defers its removal. */
export function createScopedDatabase(defer: Defer, server: string): TempStore {
  const database = createTempStore(server)
  defer(database.remove)
  return database
}

export function createScopedDirectory(defer: Defer): string {
  const { path, remove } = createTempDirectory()
  defer(remove)
  return path
}
