import type { DesignBuilder } from '../../trap.ts'
import { createCacheAsideReader } from '../cache-aside.ts'
import { createLinksTable } from '../links-table.ts'

/** The redirect only touches the cache. A job copies the running totals into the table. */
export const buildIncr: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  const readLink = createCacheAsideReader(env.cache, table)
  const clickedCodes = new Set<string>()
  return () => ({
    ...table,
    async visit(code) {
      await env.cache.incr(`clicks:${code}`)
      clickedCodes.add(code)
      return readLink(code)
    },
    async flush() {
      for (const code of clickedCodes) {
        // Writing a total is idempotent, unlike an increment.
        const total = Number(await env.cache.get(`clicks:${code}`))
        await env.sql.withTransaction(async (query) => {
          await query('UPDATE links SET clicks = $2 WHERE code = $1', code, total)
          await env.gate('after count')
        })
      }
    },
  })
}
