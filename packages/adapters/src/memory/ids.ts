import type { CodePool, Ranges } from '@surehop/core'

export function createMemoryRanges(): Ranges {
  const counters = new Map<string, number>()
  return {
    counters: async () => Object.fromEntries(counters),
    async reserve(name, count) {
      const first = counters.get(name) ?? 0
      counters.set(name, first + count)
      return first
    },
  }
}

export function createMemoryPool(): CodePool {
  const pools = new Map<string, Set<string>>()
  return {
    async add(name, codes) {
      pools.set(name, new Set([...(pools.get(name) ?? []), ...codes]))
    },
    async take(name, count) {
      const taken = [...(pools.get(name) ?? [])].slice(0, count)
      for (const code of taken) pools.get(name)?.delete(code)
      return taken
    },
    size: async (name) => pools.get(name)?.size ?? 0,
  }
}
