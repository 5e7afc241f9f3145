import type { Uses } from '@surehop/core'
import type { Connection } from './connection.ts'
import { defineDurableScript, defineScript } from './script.ts'

const TAKE = defineDurableScript(`
  local before = {}
  for i, key in ipairs(KEYS) do
    before[i] = tonumber(redis.call('GET', key) or 0)
    local granted = math.min(ARGV[2*i - 1], ARGV[2*i] - before[i])
    if granted > 0 then redis.call('INCRBY', key, string.format('%d', granted)) end
  end
  return before`)

const READ = defineScript(`
  local counts = {}
  for i, key in ipairs(KEYS) do counts[i] = redis.call('GET', key) or '0' end
  return counts`)

export function createRedisUses(redis: Connection): Uses {
  const getKey = (key: string): string => redis.keys.getEntityKey('uses', key)
  return {
    take: (claims) =>
      redis.runEach(TAKE, claims, {
        getKey: ({ key }) => getKey(key),
        buildInput: (batch) => ({
          keys: batch.map(({ key }) => getKey(key)),
          args: batch.flatMap(({ count, limit }) => [count, limit]),
        }),
        parseReply: (before: number[]) => before,
      }),
    delete: (keys) => redis.unlink(keys, getKey),
    read: (keys) =>
      redis.runEach(READ, keys, {
        getKey,
        buildInput: (batch) => ({ keys: batch.map(getKey), args: [] }),
        parseReply: (counts: string[]) => counts.map(Number),
      }),
  }
}
