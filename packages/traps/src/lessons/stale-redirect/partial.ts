import type { DesignBuilder } from '../../trap.ts'
import { createCacheAsideReader } from '../cache-aside.ts'
import { createLinksTable } from '../links-table.ts'

export const buildPartial: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({
    create: table.create,
    visit: createCacheAsideReader(env.cache, table),
    async edit(code, url) {
      await table.edit(code, url)
      // A visitor who read the row just before the edit has not cached it yet. There is nothing to
      // delete, and a moment later that visitor writes the old destination into the cache.
      await env.cache.del(code)
    },
  })
}
