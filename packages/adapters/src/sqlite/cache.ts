import type { Cache, CacheEntry } from '@surehop/core'
import { resolveDatabasePath } from './database.ts'
import { createSlotTable } from './slots.ts'
import { createUnsyncedFile } from './unsynced-file.ts'

/** A cache that the processes on one host can share, in the file `PATH-cache`. */
export async function sqliteCache(path: string): Promise<Required<Cache>> {
  const file = createUnsyncedFile(`${await resolveDatabasePath(path)}-cache`, (db) => {
    const table = createSlotTable(db)
    const setAll = db.transaction((entries: readonly CacheEntry[], ttlMs: number) => {
      const now = Date.now()
      table.prune(entries.length, now)
      for (const { key, value } of entries) table.put(key, value, now + ttlMs)
    })
    return { table, setAll }
  })
  await file.use(() => {})
  return {
    get: (keys) => file.use(({ table }) => keys.map((key) => table.get(key, Date.now()))),
    set: (entries, ttlMs) => file.use(({ setAll }) => setAll.immediate(entries, ttlMs)),
    delete: (keys) => file.use(({ table }) => keys.forEach(table.delete)),
    close: file.close,
  }
}
