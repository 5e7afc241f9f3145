import type { LinkWrite, Outbox } from '@surehop/core'
import { PartialFailure } from '@surehop/core/runtime/partial-failure.ts'
import type { Connection } from './connection.ts'
import { defineScript, type ScriptInput } from './script.ts'

/**
 * Lua, for a script that writes `count` links with `width` keys each, and whose keys and arguments
 * end with those of `buildEventInput`. `add_event` saves the event of link `i`, if it has one.
 */
export const ADD_EVENT = `
  local count = tonumber(ARGV[#ARGV])
  local function add_event(i, width)
    local outbox = KEYS[width * count + i]
    local event = outbox and ARGV[#ARGV - 1 - count + i]
    if event and event ~= '' then redis.call('XADD', outbox, '*', 'event', string.sub(event, 2)) end
  end`

/** A batch without events sends only its size. A "+" tells an empty event from none. */
export function buildEventInput(redis: Connection, links: readonly LinkWrite[]): ScriptInput {
  const count = String(links.length)
  if (links.every(({ event }) => event === undefined)) return { keys: [], args: [count] }
  return {
    keys: links.map(({ key }) => redis.keys.getColocatedKey(key, 'outbox')),
    args: [...links.map(({ event }) => (event === undefined ? '' : `+${event}`)), count],
  }
}

const LENGTHS = defineScript(`
  local lengths = {}
  for i, outbox in ipairs(KEYS) do lengths[i] = redis.call('XLEN', outbox) end
  return lengths`)

type StreamEntry = [id: string, fields: [name: string, event: string]]

/** A stream in each partition. An id is the stream's own, which starts with a time, "@" and the partition. */
export function createRedisOutbox(redis: Connection): Outbox {
  const streams = redis.keys.getAllPartitionKeys('outbox')

  /**
   * An unavailable partition counts as empty, so that other partitions' events are still delivered.
   */
  async function getLengths(): Promise<number[]> {
    try {
      return await redis.runEach(LENGTHS, streams, {
        getKey: (stream) => stream,
        buildInput: (batch) => ({ keys: [...batch], args: [] }),
        parseReply: (counts: number[]) => counts,
      })
    } catch (error) {
      const outcomes = PartialFailure.getOutcomes<number>(error, streams)
      if (!outcomes?.some(({ status }) => status === 'fulfilled')) throw error
      return outcomes.map((outcome) => (outcome.status === 'fulfilled' ? outcome.value : 0))
    }
  }

  return {
    async read(limit) {
      const streamLengths = await getLengths()
      const total = streamLengths.reduce((sum, length) => sum + length)
      const reads = streams.map(async (stream, partition) => {
        const length = streamLengths[partition]
        if (!length) return []
        // Each stream reads a proportional part of `limit`, so a backlog is not read 16 times.
        const range = ['-', '+', 'COUNT', Math.ceil((limit * length) / total)]
        const entries = await redis.call<StreamEntry[]>('xrange', [stream, ...range])
        return entries.map(([id, [, event]]) => ({ id: `${id}@${partition}`, event }))
      })
      const found = (await Promise.all(reads)).flat()
      found.sort((a, b) => Number.parseInt(a.id, 10) - Number.parseInt(b.id, 10))
      return found.slice(0, limit)
    },
    async remove(ids) {
      const removals = streams.map(async (stream, partition) => {
        const suffix = `@${partition}`
        const streamIds = ids
          .filter((id) => id.endsWith(suffix))
          .map((id) => id.slice(0, -suffix.length))
        if (streamIds.length > 0) await redis.call('xdel', [stream, ...streamIds])
      })
      await Promise.all(removals)
    },
  }
}
