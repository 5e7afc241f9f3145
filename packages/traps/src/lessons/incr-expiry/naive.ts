import type { DesignBuilder } from '../../trap.ts'
import { RATE } from './rate.ts'

export const buildNaive: DesignBuilder =
  async ({ cache, gate }) =>
  () => ({
    async allowRequest(clientKey) {
      const count = await cache.incr(clientKey)
      // If the server dies here, the key has no expiry, and no later request will see a count of 1.
      await gate('after write')
      if (count === 1) await cache.pexpire(clientKey, RATE.windowMs)
      return count <= RATE.limit
    },
  })
