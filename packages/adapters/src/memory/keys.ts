import { KEYS_CHANGED, type KeyRecord, type KeyStore } from '@surehop/core'
import type { ChangeLog } from './changes.ts'

export function createMemoryKeys(log: ChangeLog): KeyStore {
  const byHash = new Map<string, KeyRecord>()
  const hashes = new Map<string, string>()
  return {
    async insert(key) {
      if (hashes.has(key.id)) return false
      hashes.set(key.id, key.hash)
      byHash.set(key.hash, key)
      return true
    },
    find: async (requestedHashes) => requestedHashes.map((hash) => byHash.get(hash)),
    list: async () => [...byHash.values()],
    async revoke(id) {
      const key = byHash.get(hashes.get(id) ?? '')
      if (!key || key.revoked) return false
      byHash.set(key.hash, { ...key, revoked: true })
      log.append(KEYS_CHANGED)
      return true
    },
  }
}
