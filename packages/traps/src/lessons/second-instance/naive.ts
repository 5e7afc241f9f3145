import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

/** Each server keeps links in a map of its own, for `ttlMs`. */
export function createLocalCacheBuilder(ttlMs: number): DesignBuilder {
  return async (env) => {
    const table = await createLinksTable(env)
    return () => {
      const cache = new Map<string, { url?: string; expiresAt: number }>()
      return {
        create: table.create,
        async visit(code) {
          const cached = cache.get(code)
          if (cached && env.getTime() < cached.expiresAt) return cached
          const url = await table.readUrl(code)
          cache.set(code, { url, expiresAt: env.getTime() + ttlMs })
          return { url }
        },
        async edit(code, url) {
          await table.edit(code, url)
          // Invalidates only this server's cache. The other servers are not notified.
          cache.delete(code)
        },
      }
    }
  }
}

export const buildNaive: DesignBuilder = createLocalCacheBuilder(Infinity)
