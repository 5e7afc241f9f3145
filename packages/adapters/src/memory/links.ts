import type { LinkRecord, LinkWrite, Store } from '@surehop/core'
import type { ChangeLog } from './changes.ts'
import type { LinkIndex } from './listing.ts'

export function createMemoryLinks(
  records: Map<string, LinkRecord>,
  index: LinkIndex,
  log: ChangeLog,
  addEvent: (event: string | undefined) => void,
): Pick<Store, 'insert' | 'get' | 'update'> {
  function insert({ event, ...link }: LinkWrite): boolean {
    const existing = records.get(link.key)
    if (existing) return existing.id === link.id
    records.set(link.key, link)
    index.add(link)
    addEvent(event)
    return true
  }

  function update({ event, ...link }: LinkWrite): boolean {
    if (records.get(link.key)?.version !== link.version - 1) return false
    records.set(link.key, link)
    index.addFingerprint(link)
    log.append(link.key)
    addEvent(event)
    return true
  }

  return {
    insert: async (links) => links.map(insert),
    get: async (keys) => keys.map((key) => records.get(key)),
    update: async (links) => links.map(update),
  }
}
