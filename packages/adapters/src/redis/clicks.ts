import type { ClickSink } from '@surehop/core'
import { WRITER_RETENTION_MS } from '../common/retention.ts'
import type { Connection } from './connection.ts'
import { createRedisDays, getInboxKey } from './days.ts'
import { partitionOf } from './keyspace.ts'
import { defineDurableScript, defineScript } from './script.ts'

// Each partition has one hash of totals, so that they can be read during a slot migration. The
// field for human clicks is the link's key. The field for bots is the key and a tab, which no key
// contains.

const DEDUPLICATE = `
  if tonumber(redis.call('GET', KEYS[1]) or 0) >= tonumber(ARGV[1]) then return end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', '${WRITER_RETENTION_MS}')`

// Each partition applies its part of a batch independently, and records the sequence number.
const ADD = defineDurableScript(`${DEDUPLICATE}
  for i = 2, #ARGV, 3 do
    if ARGV[i + 1] ~= '0' then redis.call('HINCRBY', KEYS[2], ARGV[i], ARGV[i + 1]) end
    if ARGV[i + 2] ~= '0' then redis.call('HINCRBY', KEYS[2], ARGV[i] .. '\t', ARGV[i + 2]) end
  end`)

const APPEND_EVENTS = defineDurableScript(`${DEDUPLICATE}
  redis.call('RPUSH', KEYS[2], ARGV[2])`)

const RAISE = defineDurableScript(`
  local function raise(totals, field, count)
    if tonumber(redis.call('HGET', totals, field) or 0) < tonumber(count) then redis.call('HSET', totals, field, count) end
  end
  for i, totals in ipairs(KEYS) do
    raise(totals, ARGV[3*i - 2], ARGV[3*i - 1])
    raise(totals, ARGV[3*i - 2] .. '\t', ARGV[3*i])
  end`)

const READ = defineScript(`
  local counts = {}
  for i, totals in ipairs(KEYS) do counts[i] = redis.call('HMGET', totals, ARGV[i], ARGV[i] .. '\t') end
  return counts`)

export function createRedisClicks(redis: Connection): ClickSink {
  const getTotalsKey = (key: string): string => redis.keys.getColocatedKey(key, 'clicks')
  const days = createRedisDays(redis)
  return {
    days,
    async delete(keys) {
      const deletions = Map.groupBy(keys, getTotalsKey)
        .entries()
        .map(([hash, fields]) =>
          redis.call('hdel', [hash, ...fields.flatMap((key) => [key, `${key}\t`])]),
        )
      await Promise.all([...deletions, days.delete(keys)])
    },
    async write({ writer, sequence, links, events }) {
      const batches: (string | number)[][] = []
      for (const { key, clicks, botClicks } of links) {
        const partition = partitionOf(key)
        batches[partition] ??= [sequence]
        batches[partition].push(key, clicks, botClicks)
      }
      const writes = batches.map((args, partition) => {
        const keys = [`writer:${writer}`, 'clicks'].map((name) =>
          redis.keys.getPartitionKey(partition, name),
        )
        return redis.run(ADD, keys, args)
      })
      const inbox = [redis.keys.getPartitionKey(0, `event-writer:${writer}`), getInboxKey(redis)]
      await Promise.all([...writes, events && redis.run(APPEND_EVENTS, inbox, [sequence, events])])
    },
    async raise(links) {
      await redis.runEach(RAISE, links, {
        getKey: ({ key }) => getTotalsKey(key),
        buildInput: (batch) => ({
          keys: batch.map(({ key }) => getTotalsKey(key)),
          args: batch.flatMap(({ key, clicks, botClicks }) => [key, clicks, botClicks]),
        }),
      })
    },
    totals: (keys) =>
      redis.runEach(READ, keys, {
        getKey: getTotalsKey,
        buildInput: (batch) => ({ keys: batch.map(getTotalsKey), args: [...batch] }),
        parseReply: (counts: [people: string | null, bots: string | null][]) =>
          counts.map(([humans, bots]) => ({ clicks: Number(humans), botClicks: Number(bots) })),
      }),
  }
}
