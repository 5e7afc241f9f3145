import type { DesignBuilder } from '../../trap.ts'
import { LIMIT } from '../limit-races.ts'

export const buildNaive: DesignBuilder =
  async ({ cache, gate }) =>
  () => ({
    async allowRequest(clientKey) {
      const count = Number(await cache.get(clientKey))
      if (count >= LIMIT) return false
      // Each command is atomic, but the pair is not: every request reads 0 and writes 1.
      await gate('before write')
      await cache.set(clientKey, count + 1)
      return true
    },
  })
