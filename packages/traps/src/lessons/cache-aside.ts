import type { VisitResponse } from '../design.ts'
import type { KeyValueClient } from '../environment/key-value-client.ts'
import type { LinksTable } from './links-table.ts'

/** Cache-aside: read the cache, and on a miss read the row and write it to the cache. */
export function createCacheAsideReader(
  cache: KeyValueClient,
  table: LinksTable,
): (code: string) => Promise<VisitResponse> {
  return async (code) => {
    const cached = await cache.get(code)
    if (cached) return { url: cached }
    const url = await table.readUrl(code)
    if (url) await cache.set(code, url)
    return { url }
  }
}
