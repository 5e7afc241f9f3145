import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({
    create: table.create,
    async visit(code) {
      const cached = await env.cache.get(code)
      if (cached) return { url: cached }
      // Every request that arrives before the first read returns also misses, and also reads.
      const url = await table.readUrl(code)
      if (url) await env.cache.set(code, url)
      return { url }
    },
  })
}
