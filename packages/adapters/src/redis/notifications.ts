import type { DeliveryQuery, DeliveryRow, DeliveryStatus, NotificationStore } from '@surehop/core'
import type { Connection } from './connection.ts'
import { getLexRange, toSortKey } from './index-entries.ts'
import { createRedisPreferences } from './preferences.ts'
import { defineDurableScript, type Script } from './script.ts'

// A delivery is lines of text: its time, its recipient as JSON, its status, and then its details.
// A partition has one sorted set for their indexes, whose members are "term, time and id", each
// ended by NUL. A term is "a" for all or "f" for the failed, alone or followed by a recipient.

const encodeTime = (createdAt: number): string => toSortKey({ createdAt, id: '' })
const TIME_LENGTH = encodeTime(0).length

function serializeDelivery({ createdAt, recipient, status, details }: DeliveryRow): string {
  return `${encodeTime(createdAt)}\n${JSON.stringify(recipient)}\n${status}\n${details}`
}

function parseDelivery(id: string, text: string): DeliveryRow {
  const [time = '', recipient = '', status, ...details] = text.split('\n')
  return {
    id,
    recipient: JSON.parse(recipient),
    createdAt: Number.parseInt(time, 36),
    status: status as DeliveryStatus,
    details: details.join('\n'),
  }
}

const parseSortKey = (member: string): string => member.slice(member.indexOf('\0') + 1, -1)

/**
 * Runs `body` for each delivery, with `key`, `index`, `id` and `input` in scope. It sets `result`.
 */
function forEachDelivery(body: string): Script {
  return defineDurableScript(String.raw`
    local function parse_header(text) return string.match(text, '^([^\n]*)\n([^\n]*)\n([^\n]*)\n') end
    local function build_members(term, time, recipient, id)
      local suffix = '\0' .. time .. id .. '\0'
      return term .. suffix, term .. recipient .. suffix
    end
    local function add_members(index, a, b) redis.call('ZADD', index, '0', a, '0', b) end
    local results = {}
    for i = 1, #KEYS / 2 do
      local key, index, id, input, result = KEYS[2*i - 1], KEYS[2*i], ARGV[2*i - 1], ARGV[2*i], 0
      ${body}
      results[i] = result
    end
    return results`)
}

const INSERT = forEachDelivery(`
  result = redis.call('SETNX', key, input)
  if result == 1 then
    local time, recipient, status = parse_header(input)
    add_members(index, build_members('a', time, recipient, id))
    if status == 'failed' then add_members(index, build_members('f', time, recipient, id)) end
  end`)

/** `input` is the status and the details. */
const UPDATE = forEachDelivery(String.raw`
  local stored = redis.call('GET', key)
  if stored then
    local time, recipient, before = parse_header(stored)
    redis.call('SET', key, time .. '\n' .. recipient .. '\n' .. input)
    if string.find(input, '^failed\n') then
      add_members(index, build_members('f', time, recipient, id))
    elseif before == 'failed' then
      redis.call('ZREM', index, build_members('f', time, recipient, id))
    end
  end`)

/** `input` is the creation time, so a newer delivery that has reused the id is not deleted. */
const DROP = forEachDelivery(`
  local time, recipient = parse_header(redis.call('GET', key) or '')
  if time == input then
    result = redis.call('DEL', key)
    redis.call('ZREM', index, build_members('a', time, recipient, id))
    redis.call('ZREM', index, build_members('f', time, recipient, id))
  end`)

export function createRedisNotifications(redis: Connection): NotificationStore {
  const indexes = redis.keys.getAllPartitionKeys('deliveries')
  const getKey = (id: string): string => redis.keys.getEntityKey('delivery', id)

  function write(each: Script, pairs: [id: string, input: string][]): Promise<boolean[]> {
    return redis.runEach(each, pairs, {
      getKey: ([id]) => getKey(id),
      buildInput: (batch) => ({
        keys: batch.flatMap(([id]) => [getKey(id), redis.keys.getColocatedKey(id, 'deliveries')]),
        args: batch.flat(),
      }),
      parseReply: (results: number[]) => results.map(Boolean),
    })
  }

  function getDeliveries(ids: readonly string[]): Promise<(DeliveryRow | undefined)[]> {
    return redis.getValues(ids, getKey, (text, id) => parseDelivery(id, text))
  }

  async function readNewestSortKeys(
    term: string,
    before: string | undefined,
    limit: number,
  ): Promise<string[]> {
    const read = (index: string): Promise<string[]> =>
      redis.call('zrevrangebylex', [index, ...getLexRange(term, before), 'LIMIT', 0, limit])
    const members = (await Promise.all(indexes.map(read))).flat()
    const sortKeys = members.map((member) => Buffer.from(parseSortKey(member)))
    return sortKeys.sort(Buffer.compare).reverse().slice(0, limit).map(String)
  }

  async function listDeliveries(query: DeliveryQuery): Promise<DeliveryRow[]> {
    const { limit, after, recipient, failed } = query
    const term = (failed ? 'f' : 'a') + (recipient === undefined ? '' : JSON.stringify(recipient))
    const found: DeliveryRow[] = []
    let before = after && toSortKey(after)
    // A row may change between the two reads, and a short page would look like the last one.
    while (found.length < limit) {
      const sortKeys = await readNewestSortKeys(term, before, limit - found.length)
      if (sortKeys.length === 0) break
      for (const row of await getDeliveries(
        sortKeys.map((sortKey) => sortKey.slice(TIME_LENGTH)),
      )) {
        if (row && (!failed || row.status === 'failed')) found.push(row)
      }
      before = sortKeys.at(-1)
    }
    return found
  }

  async function dropDeliveries(before: number, limit: number): Promise<number> {
    const [max, min] = getLexRange('a', encodeTime(before))
    let dropped = 0
    for (const index of indexes) {
      if (dropped >= limit) break
      const range = [min, max, 'LIMIT', 0, limit - dropped]
      const sortKeys = (await redis.call<string[]>('zrangebylex', [index, ...range])).map(
        parseSortKey,
      )
      const outcomes = await write(
        DROP,
        sortKeys.map((sortKey) => [sortKey.slice(TIME_LENGTH), sortKey.slice(0, TIME_LENGTH)]),
      )
      dropped += outcomes.filter(Boolean).length
    }
    return dropped
  }

  return {
    ...createRedisPreferences(redis),
    insertDeliveries: (rows) =>
      write(
        INSERT,
        rows.map((row) => [row.id, serializeDelivery(row)]),
      ),
    getDeliveries,
    async updateDeliveries(rows) {
      await write(
        UPDATE,
        rows.map(({ id, status, details }) => [id, `${status}\n${details}`]),
      )
    },
    listDeliveries,
    dropDeliveries,
  }
}
