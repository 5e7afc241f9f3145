import type { Cache } from '@surehop/core'
import { connectOptional } from './connect.ts'
import type { RedisOptions } from './options.ts'
import { defineScript } from './script.ts'
import type { RedisTarget } from './target.ts'

const SET = defineScript(
  `for i, key in ipairs(KEYS) do redis.call('SET', key, ARGV[i + 1], 'PX', ARGV[1]) end`,
)

/** Every entry has a TTL, so a Redis set to `volatile-lfu` can evict them and nothing else. */
export async function redisCache(
  target: RedisTarget,
  options: RedisOptions = {},
): Promise<Required<Cache>> {
  const redis = await connectOptional(target, options)
  const getKey = (key: string): string => redis.keys.getEntityKey('cache', key)
  return {
    get: (keys) => redis.getValues(keys, getKey, (text) => text),
    async set(entries, ttlMs) {
      await redis.runEach(SET, entries, {
        getKey: ({ key }) => getKey(key),
        buildInput: (batch) => ({
          keys: batch.map(({ key }) => getKey(key)),
          args: [ttlMs, ...batch.map(({ value }) => value)],
        }),
      })
    },
    delete: (keys) => redis.unlink(keys, getKey),
    close: redis.close,
  }
}
