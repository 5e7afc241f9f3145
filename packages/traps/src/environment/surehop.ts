import {
  createRateLimiter,
  type RateLimiterOptions,
  type Shortener,
  SurehopError,
} from '@surehop/core'
import type { Design } from '../design.ts'
import type { TrapEnvironment } from './environment.ts'

/** Adapts a Surehop instance to the `Design` interface. */
export function toDesign(shortener: Shortener): Omit<Design, 'allowRequest'> {
  return {
    async create(url, options) {
      try {
        return (await shortener.shorten(url, options)).code
      } catch (error) {
        if (error instanceof SurehopError && error.code === 'alias-taken') return undefined
        throw error
      }
    },
    edit: (code, url) => shortener.update(code, { url }),
    async visit(code) {
      const resolution = await shortener.resolve(code)
      return resolution.status === 'active' ? { url: resolution.url } : {}
    },
    getClickCount: (code) => shortener.clicks(code),
    flush: () => shortener.flush(),
  }
}

/** Creates Surehop's rate limiter, with its state in the store of `env`. */
export async function createSharedLimiter(
  env: TrapEnvironment,
  options: RateLimiterOptions,
): Promise<Pick<Design, 'allowRequest'>> {
  // A race may pause a call at a gate for longer than the default `deadlineMs`.
  const limiter = createRateLimiter({
    store: await env.getStore(),
    deadlineMs: 30_000,
    onEvent: () => {},
    ...options,
  })
  return { allowRequest: async (clientKey) => (await limiter.consume(clientKey)).allowed }
}
