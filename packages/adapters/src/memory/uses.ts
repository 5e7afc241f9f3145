import type { Uses } from '@surehop/core'

export function createMemoryUses(): Uses {
  const used = new Map<string, number>()
  return {
    take: async (claims) =>
      claims.map(({ key, count, limit }) => {
        const before = used.get(key) ?? 0
        used.set(key, Math.max(before, Math.min(before + count, limit)))
        return before
      }),
    async delete(keys) {
      for (const key of keys) used.delete(key)
    },
    read: async (keys) => keys.map((key) => used.get(key) ?? 0),
  }
}
