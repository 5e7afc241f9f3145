import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { parseOptions } from '@surehop/core/runtime/validation.ts'
import type { z } from 'zod'
import { createOpenError } from '../common/driver.ts'
import { Connection } from './connection.ts'
import { type RedisOptions, redisOptionsSchema } from './options.ts'
import { createRoute, getUrlOptions, parseTarget, type RedisTarget } from './target.ts'

/** `failure` is why the first attempt to connect failed, if it did. Attempts go on regardless. */
export async function connect<Options extends z.infer<typeof redisOptionsSchema>>(
  target: RedisTarget,
  input: object,
  schema: z.ZodType<Options> & Pick<z.ZodObject, 'shape'>,
): Promise<{ redis: Connection; options: Options; failure: unknown }> {
  const parsed = parseTarget(target)
  const inUrl = parsed instanceof URL ? getUrlOptions(parsed) : {}
  // One URL may serve as the store, with its durability, and as a cache.
  if (!('durability' in schema.shape)) delete inUrl.durability
  const options = parseOptions(schema, { ...inUrl, ...input })
  const redis = new Connection(await createRoute(parsed, options.tls), options)
  return { redis, options, failure: await redis.open() }
}

/** Whether `failure` is permanent: an invalid option, or an error reply such as WRONGPASS. */
export function isRejection(failure: unknown): boolean {
  return (
    failure instanceof SurehopError ||
    /^(WRONGPASS|NOAUTH|NOPERM|ERR)/.test(getRootMessage(failure))
  )
}

/** Connects to a non-essential Redis. It may be unavailable at start-up, but a rejection throws. */
export async function connectOptional(
  target: RedisTarget,
  options: RedisOptions,
): Promise<Connection> {
  const { redis, failure } = await connect(target, options, redisOptionsSchema)
  if (!isRejection(failure)) return redis
  await redis.close()
  throw createOpenError('Redis', failure)
}
