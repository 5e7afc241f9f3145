import type { Outbox } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'

export function createMemoryOutbox(): Outbox & { add(event: string | undefined): void } {
  const entries = new Map<string, string>()
  return {
    add(event) {
      if (event !== undefined) entries.set(generateUniqueId(), event)
    },
    read: async (limit) => [...entries].slice(0, limit).map(([id, event]) => ({ id, event })),
    async remove(ids) {
      for (const id of ids) entries.delete(id)
    },
  }
}
