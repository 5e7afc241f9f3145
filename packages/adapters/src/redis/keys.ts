import { KEYS_CHANGED, type KeyRecord, type KeyStore } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import { LOG_CHANGE } from './changes.ts'
import type { Connection } from './connection.ts'
import { defineDurableScript } from './script.ts'

const INSERT = defineDurableScript(`
  if redis.call('HSETNX', KEYS[1], ARGV[1], ARGV[2]) == 0 then return 0 end
  return redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])`)

const REVOKE = defineDurableScript(`${LOG_CHANGE}
  local hash = redis.call('HGET', KEYS[1], ARGV[1])
  local key = hash and cjson.decode(redis.call('HGET', KEYS[2], hash))
  if not key or key.revoked then return 0 end
  key.revoked = true
  redis.call('HSET', KEYS[2], hash, cjson.encode(key))
  log_change(KEYS[3], ARGV[2], ARGV[3])
  return 1`)

export function createRedisKeys(redis: Connection): KeyStore {
  // In the partition whose log records their revocation.
  const hashById = redis.keys.getColocatedKey(KEYS_CHANGED, 'key-ids')
  const byHash = redis.keys.getColocatedKey(KEYS_CHANGED, 'keys')
  const log = redis.keys.getColocatedKey(KEYS_CHANGED, 'changes')
  const parse = (text: string): KeyRecord => JSON.parse(text)
  return {
    insert: async (key) =>
      (await redis.run(INSERT, [hashById, byHash], [key.id, key.hash, JSON.stringify(key)])) === 1,
    async find(hashes) {
      const texts = await redis.call<(string | null)[]>('hmget', [byHash, ...hashes])
      return texts.map((text) => (text === null ? undefined : parse(text)))
    },
    list: async () => (await redis.call<string[]>('hvals', [byHash])).map(parse),
    revoke: async (id) =>
      (await redis.run(REVOKE, [hashById, byHash, log], [id, generateUniqueId(), KEYS_CHANGED])) ===
      1,
  }
}
