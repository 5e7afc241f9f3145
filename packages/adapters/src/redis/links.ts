import type { LinkRecord, LinkWrite, Store } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import { toLinkRecord, toLinkRow } from '../common/link-rows.ts'
import { LOG_CHANGE } from './changes.ts'
import type { Connection } from './connection.ts'
import { buildIndexEntries } from './index-entries.ts'
import { ADD_EVENT, buildEventInput } from './outbox.ts'
import { defineDurableScript, type Script, type ScriptInput } from './script.ts'

// A link is a JSON array, whose second item is its id and whose third is its version.

const ADD_ENTRIES = String.raw`
  local function add_entries(index, entries)
    local arguments = {}
    for member in string.gmatch(entries, '[^\n]+') do
      arguments[#arguments + 1] = '0'
      arguments[#arguments + 1] = member
    end
    if #arguments > 0 then redis.call('ZADD', index, unpack(arguments)) end
  end`

const INSERT = defineDurableScript(`${ADD_ENTRIES} ${ADD_EVENT}
  local inserted = {}
  for i = 1, count do
    local key, index, link, entries = KEYS[2*i - 1], KEYS[2*i], ARGV[2*i - 1], ARGV[2*i]
    if redis.call('SETNX', key, link) == 1 then
      add_entries(index, entries)
      add_event(i, 2)
      inserted[i] = 1
    else
      inserted[i] = cjson.decode(redis.call('GET', key))[2] == cjson.decode(link)[2] and 1 or 0
    end
  end
  return inserted`)

const UPDATE = defineDurableScript(String.raw`${ADD_ENTRIES} ${LOG_CHANGE} ${ADD_EVENT}
  local applied = {}
  for i = 1, count do
    local key, index, log = KEYS[3*i - 2], KEYS[3*i - 1], KEYS[3*i]
    local link, old_entries, new_entries = ARGV[3*i - 1], ARGV[3*i], ARGV[3*i + 1]
    local stored, incoming = redis.call('GET', key), cjson.decode(link)
    applied[i] = old_entries ~= '?' and stored and cjson.decode(stored)[3] == incoming[3] - 1 and 1 or 0
    if applied[i] == 1 then
      redis.call('SET', key, link)
      -- Adding comes first: in a slot that is moving, an emptied index would stop the script halfway.
      add_entries(index, new_entries)
      for member in string.gmatch(old_entries, '[^\n]+') do
        local is_retained = string.find('\n' .. new_entries, '\n' .. member .. '\n', 1, true)
        if not is_retained then redis.call('ZREM', index, member) end
      end
      log_change(log, ARGV[1], incoming[1])
      add_event(i, 3)
    end
  end
  return applied`)

export function createRedisLinks(redis: Connection): Pick<Store, 'insert' | 'get' | 'update'> {
  const getKey = (key: string): string => redis.keys.getEntityKey('link', key)
  const getLinkKey = (link: LinkRecord): string => getKey(link.key)
  const getScriptKeys = ({ key }: LinkRecord): string[] => [
    getKey(key),
    redis.keys.getColocatedKey(key, 'index'),
  ]

  const get: Store['get'] = (keys) =>
    redis.getValues(keys, getKey, (text) => toLinkRecord(JSON.parse(text)))

  /** Writes each link and its event in the same script call, however the batch is split. */
  function write(
    lua: Script,
    links: readonly LinkWrite[],
    buildInput: (batch: readonly LinkWrite[]) => ScriptInput,
  ): Promise<boolean[]> {
    return redis.runEach(lua, links, {
      getKey: getLinkKey,
      buildInput(batch) {
        const { keys, args } = buildInput(batch)
        const events = buildEventInput(redis, batch)
        return { keys: keys.concat(events.keys), args: args.concat(events.args) }
      },
      parseReply: (outcomes: number[]) => outcomes.map(Boolean),
    })
  }

  async function update(links: readonly LinkWrite[]): Promise<boolean[]> {
    const stored = await get(links.map((link) => link.key))
    const before = new Map(links.map((link, i) => [link, stored[i]]))
    function buildArgs(link: LinkWrite): string[] {
      // The entries to remove are those of the previous version. "?" marks a version mismatch.
      const old = before.get(link)
      const oldEntries = old?.version === link.version - 1 ? buildIndexEntries(old) : '?'
      return [JSON.stringify(toLinkRow(link)), oldEntries, buildIndexEntries(link)]
    }
    return write(UPDATE, links, (batch) => ({
      keys: batch.flatMap((link) => [
        ...getScriptKeys(link),
        redis.keys.getColocatedKey(link.key, 'changes'),
      ]),
      args: [generateUniqueId(), ...batch.flatMap(buildArgs)],
    }))
  }

  return {
    get,
    insert: (links) =>
      write(INSERT, links, (batch) => ({
        keys: batch.flatMap(getScriptKeys),
        args: batch.flatMap((link) => [JSON.stringify(toLinkRow(link)), buildIndexEntries(link)]),
      })),
    // Split before the read, so that an unavailable partition fails only its own edits.
    update: (links) => redis.split(links, getLinkKey, update),
  }
}
