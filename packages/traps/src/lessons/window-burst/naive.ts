import type { DesignBuilder } from '../../trap.ts'
import { LIMIT } from '../limit-races.ts'

export const buildNaive: DesignBuilder =
  async ({ cache, getTime }) =>
  () => ({
    async allowRequest(clientKey) {
      // The key changes at each minute boundary, so requests just before it no longer count.
      const minute = Math.floor(getTime() / 60_000)
      return (await cache.incr(`${clientKey}:${minute}`)) <= LIMIT
    },
  })
