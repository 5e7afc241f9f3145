import { postgresStore } from '@surehop/adapters/postgres'
import { sqliteStore } from '@surehop/adapters/sqlite'
import { createShortener } from '@surehop/core'

/**
 * What `surehop sweep` does: many short commits, each over one small range of an index. Surehop
 * deletes a link by leaving a tombstone, so that its code is never reused.
 */
export async function sweepInRanges(
  url: string,
  name: string,
  onProgress: (linkCount: number) => void,
): Promise<void> {
  const store = url.startsWith('postgres') ? await postgresStore(url) : await sqliteStore(name)
  const shortener = createShortener({ store })
  await shortener.sweep({ onProgress })
  await shortener.close()
}
