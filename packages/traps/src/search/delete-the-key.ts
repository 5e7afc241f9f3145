import { type LinkRecord, type Resolution, SurehopError } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type { InstanceDependencies, Service } from './design.ts'

const TTL_MS = 3_600_000

/** The common cache-aside design: read through the cache, and delete the key after an update. */
export function createDeleteKeyService({ store, cache }: InstanceDependencies): Service {
  async function updateRow(key: string, patch: Partial<LinkRecord>): Promise<void> {
    const [row] = await store.get([key])
    if (!row || row.deleted) throw new SurehopError('not-found', 'There is no such link.')
    const [updated] = await store.update([{ ...row, ...patch, version: row.version + 1 }])
    if (!updated) return updateRow(key, patch)
    await cache.delete([key])
  }

  return {
    async shorten(url, { alias }) {
      const [inserted] = await store.insert([createRow(alias, url)])
      if (!inserted) throw new SurehopError('alias-taken', 'That alias is taken.')
    },
    update: (key, { url }) => updateRow(key, { url }),
    delete: (key) => updateRow(key, { deleted: true }),
    async resolve(key) {
      const [cached] = await cache.get([key])
      if (cached !== undefined) return JSON.parse(cached)
      const [row] = await store.get([key])
      if (!row) return { status: 'not-found' }
      const resolution: Resolution = row.deleted
        ? { status: 'gone' }
        : { status: 'active', url: row.url }
      // The row may have changed, and its key been deleted, since we read it.
      await cache.set([{ key, value: JSON.stringify(resolution) }], TTL_MS)
      return resolution
    },
  }
}

function createRow(key: string, url: string): LinkRecord {
  const defaults = { owner: 'default', createdAt: 0, expiresAt: null, ignoresCase: true }
  return { ...defaults, key, url, id: generateUniqueId(), version: 1, deleted: false, settings: {} }
}
