import type { Cache } from '@surehop/core'
import { LRUCache } from 'lru-cache'

const MAX_CHARACTERS = 64_000_000

/** A cache that several shorteners in one process can share. */
export function memoryCache(): Cache {
  const values = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (value, key) => 100 + key.length + value.length,
  })
  return {
    get: async (keys) => keys.map((key) => values.get(key)),
    async set(entries, ttl) {
      for (const { key, value } of entries) values.set(key, value, { ttl })
    },
    async delete(keys) {
      for (const key of keys) values.delete(key)
    },
  }
}
