import type { Store } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type { Connection } from './connection.ts'
import { defineScript } from './script.ts'

/** The limit for each partition's log. */
const MAX_CHANGE_LOG_ENTRIES = 2_000

/**
 * Lua. `stamp`, a random id, distinguishes entries that have the same stream id after a restore.
 */
export const LOG_CHANGE = `
  local function log_change(log, stamp, key)
    redis.call('XADD', log, 'MAXLEN', '~', ${MAX_CHANGE_LOG_ENTRIES}, '*', stamp, key)
  end`

/**
 * The replication id changes with each restart and failover. An ACL may forbid INFO. A replica's log
 * may lag, so it fails the read with READONLY, which also reconnects an instance that never writes.
 */
const READ = defineScript(`${LOG_CHANGE}
  local info = redis.pcall('INFO', 'replication')
  if type(info) == 'string' and string.find(info, 'role:slave', 1, true) then
    return redis.error_reply('READONLY This Redis is a replica, so its change log may be stale.')
  end
  local incarnation = type(info) == 'string' and string.match(info, 'master_replid:(%x+)') or ''
  local entries = redis.call('XRANGE', KEYS[1], ARGV[1], '+')
  if #entries == 0 then
    if redis.call('XLEN', KEYS[1]) == 0 then log_change(KEYS[1], ARGV[2], '') end
    entries = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)
  end
  return {string.sub(incarnation, 1, 12), entries}`)

/** Past every entry, so that a read from here returns only the last. */
export const LOG_END = '999999999999999999-0.'

type Entry = [id: string, fields: [stamp: string, key: string]]

export function createRedisChanges(redis: Connection): Store['changes'] {
  return async (after, partition) => {
    const from = /^\d{1,18}-\d{1,18}(?=\.)/.exec(after ?? '')?.[0] ?? '-'
    const [incarnation, entries] = await redis.run<[string, Entry[]]>(
      READ,
      [redis.keys.getPartitionKey(partition, 'changes')],
      [from, generateUniqueId()],
    )
    const [first, ...changes] = entries.map(([id, [stamp, key]]) => ({
      key,
      position: `${id}.${stamp}@${incarnation}`,
    }))
    return { start: first?.position ?? '', changes }
  }
}
