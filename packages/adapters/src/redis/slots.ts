import type { Slots, Swap } from '@surehop/core'
import type { Connection } from './connection.ts'
import { type Argument, defineDurableScript } from './script.ts'

// A slot is "EXPIRY=VALUE". The caller's clock decides expiry, and the Redis TTL only frees the
// memory. Values include their "=", to distinguish an empty slot from an empty value.
const SWAP = defineDurableScript(`
  local now, results = tonumber(ARGV[1]), {}
  for i, key in ipairs(KEYS) do
    local expected, value, expiry = ARGV[3*i - 1], ARGV[3*i], ARGV[3*i + 1]
    local stored_expiry, stored = string.match(redis.call('GET', key) or '', '^(%d*)(.*)$')
    if stored_expiry ~= '' and tonumber(stored_expiry) <= now then stored = '' end
    if stored ~= expected then
      results[i] = {0, stored}
    else
      redis.call('SET', key, expiry .. value)
      if expiry ~= '' then redis.call('PEXPIRE', key, string.format('%d', tonumber(expiry) - now)) end
      results[i] = {1, value}
    end
  end
  return results`)

function buildArgs({ expected, value, expiresAt }: Swap): Argument[] {
  return [expected === undefined ? '' : `=${expected}`, `=${value}`, expiresAt ?? '']
}

export function createRedisSlots(redis: Connection): Slots {
  const getKey = ({ name }: Swap): string => redis.keys.getEntityKey('slot', name)
  return {
    swap: (swaps, now) =>
      redis.runEach(SWAP, swaps, {
        getKey,
        buildInput: (batch) => ({
          keys: batch.map(getKey),
          args: [now, ...batch.flatMap(buildArgs)],
        }),
        parseReply: (results: [swapped: number, stored: string][]) =>
          results.map(([swapped, stored]) => ({
            swapped: swapped === 1,
            value: stored ? stored.slice(1) : undefined,
          })),
      }),
  }
}
