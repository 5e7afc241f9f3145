import type { DesignBuilder } from '../../trap.ts'
import { LIMIT } from '../limit-races.ts'

export const buildNaive: DesignBuilder = async () => () => {
  // Exact and fast, but each server has its own counts.
  const counts = new Map<string, number>()
  return {
    async allowRequest(clientKey) {
      const count = (counts.get(clientKey) ?? 0) + 1
      counts.set(clientKey, count)
      return count <= LIMIT
    },
  }
}
