import type { CodePool, Ranges } from '@surehop/core'
import type { Closable } from '../common/full-store.ts'
import { connectOptional } from './connect.ts'
import type { Connection } from './connection.ts'
import type { RedisOptions } from './options.ts'
import { defineDurableScript } from './script.ts'
import type { RedisTarget } from './target.ts'

const RESERVE = defineDurableScript(`
  redis.call('HINCRBY', KEYS[1], ARGV[1], ARGV[2])
  -- As text, because a Lua number would round a large counter.
  return redis.call('HGET', KEYS[1], ARGV[1])`)

export function createRedisRanges(redis: Connection): Ranges {
  const key = redis.keys.getPartitionKey(0, 'counters')
  return {
    reserve: async (name, count) => Number(await redis.run(RESERVE, [key], [name, count])) - count,
    counters: async () =>
      Object.fromEntries(
        (await redis.getHashEntries(key)).map(([name, next]) => [name, Number(next)]),
      ),
  }
}

/** Ranges for a counter whose links live in another store. */
export async function redisRanges(
  target: RedisTarget,
  options: RedisOptions = {},
): Promise<Closable<Ranges>> {
  const redis = await connectOptional(target, options)
  return { ...createRedisRanges(redis), close: redis.close }
}

export function createRedisCodePool(redis: Connection): CodePool {
  const getKey = (name: string): string => redis.keys.getEntityKey('pool', name)
  return {
    async add(name, codes) {
      if (codes.length > 0) await redis.call('sadd', [getKey(name), ...codes])
    },
    take: (name, count) => redis.call('spop', [getKey(name), count]),
    size: async (name) => Number(await redis.call('scard', [getKey(name)])),
  }
}
