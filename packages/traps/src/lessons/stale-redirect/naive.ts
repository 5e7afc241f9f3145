import type { DesignBuilder } from '../../trap.ts'
import { createCacheAsideReader } from '../cache-aside.ts'
import { createLinksTable } from '../links-table.ts'

export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({
    create: table.create,
    // Try the cache. On a miss, read the row and put it in the cache.
    visit: createCacheAsideReader(env.cache, table),
    // The edit updates the database, and does not invalidate the cache.
    edit: table.edit,
  })
}
