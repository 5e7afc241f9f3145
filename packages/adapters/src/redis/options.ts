import type { ConnectionOptions } from 'node:tls'
import { z } from 'zod'

/** A URL can give each of these in its query, and `tls` as `tlsCaFile` and similar parameters. */
export interface RedisOptions {
  /** What every key starts with. `surehop:` by default. */
  prefix?: string
  /** How many replicas must have a write before it is acknowledged. 0 by default. */
  waitForReplicas?: number
  /** Options of `tls.connect`, such as `ca`, for a `rediss://` or `rediss+cluster://` URL. */
  tls?: ConnectionOptions
}

const COUNT_ERROR = 'must be a whole number'

export const redisOptionsSchema = z.strictObject({
  prefix: z
    .string()
    .regex(/^[^{}]*$/, 'must not contain braces')
    .default('surehop:'),
  waitForReplicas: z
    .union(
      [z.int().min(0, COUNT_ERROR), z.string().regex(/^\d+$/, COUNT_ERROR).transform(Number)],
      COUNT_ERROR,
    )
    .default(0),
  tls: z
    .custom<ConnectionOptions>(
      (value) => typeof value === 'object' && value !== null,
      'must be an object with options of tls.connect. For TLS with the defaults, use a rediss:// URL',
    )
    .optional(),
})

/** For a store or a job queue, whose writes must survive a crash. */
export interface DurableRedisOptions extends RedisOptions {
  /** `unchecked` accepts a Redis that can lose or evict what it acknowledged. */
  durability?: 'checked' | 'unchecked'
}

export const durableOptionsSchema = redisOptionsSchema.extend({
  durability: z.enum(['checked', 'unchecked']).default('checked'),
})
