import { PREFERENCES_CHANGED } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type { PreferenceStore } from '../common/full-store.ts'
import { LOG_CHANGE } from './changes.ts'
import type { Connection } from './connection.ts'
import { defineDurableScript, defineScript } from './script.ts'

/** After the stamp and the log's key come pairs: a recipient, and "+" and its text, or nothing. */
const PUT = defineDurableScript(`${LOG_CHANGE}
  -- First, because in a slot that is moving, a key that is emptied can stop the script halfway.
  log_change(KEYS[3], ARGV[1], ARGV[2])
  for i = 3, #ARGV, 2 do
    local recipient, text = ARGV[i], ARGV[i + 1]
    if text == '' then
      redis.call('HDEL', KEYS[1], recipient)
      redis.call('ZREM', KEYS[2], recipient)
    else
      redis.call('HSET', KEYS[1], recipient, string.sub(text, 2))
      redis.call('ZADD', KEYS[2], 0, recipient)
    end
  end`)

const LIST = defineScript(`
  local rows = {}
  for i, recipient in ipairs(redis.call('ZRANGEBYLEX', KEYS[2], ARGV[1], '+', 'LIMIT', 0, ARGV[2])) do
    rows[i] = {recipient, redis.call('HGET', KEYS[1], recipient)}
  end
  return rows`)

export function createRedisPreferences(redis: Connection): PreferenceStore {
  // In the partition whose log records their changes.
  const texts = redis.keys.getColocatedKey(PREFERENCES_CHANGED, 'preferences')
  const order = redis.keys.getColocatedKey(PREFERENCES_CHANGED, 'recipients')
  const log = redis.keys.getColocatedKey(PREFERENCES_CHANGED, 'changes')
  return {
    async getPreferences(recipients) {
      if (recipients.length === 0) return []
      const found = await redis.call<(string | null)[]>('hmget', [texts, ...recipients])
      return found.map((text) => text ?? undefined)
    },
    async putPreferences(rows) {
      const pairs = rows.flatMap(({ recipient, preferences }) => [
        recipient,
        preferences === null ? '' : `+${preferences}`,
      ])
      await redis.run(PUT, [texts, order, log], [generateUniqueId(), PREFERENCES_CHANGED, ...pairs])
    },
    async listPreferences(after, limit) {
      const from = after === undefined ? '-' : `(${after}`
      const rows = await redis.run<[string, string][]>(LIST, [texts, order], [from, limit])
      return rows.map(([recipient, preferences]) => ({ recipient, preferences }))
    },
  }
}
