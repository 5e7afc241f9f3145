import { setTimeout as delay } from 'node:timers/promises'
import { type ClickBatch, type ClickSink, SurehopError } from '@surehop/core'
import { systemClock } from '@surehop/core/runtime/clock.ts'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import { callStore, WRITE_TIMEOUT_MS } from '@surehop/core/runtime/timeout.ts'
import type { Closable } from '../common/full-store.ts'
import { connectOptional } from './connect.ts'
import type { RedisOptions } from './options.ts'
import { defineDurableScript, defineScript } from './script.ts'
import type { RedisTarget } from './target.ts'

type Entry = [id: string, batch: string]

interface DrainOptions {
  signal: AbortSignal
  /** Called on each failure. Draining continues, and the batch is redelivered. */
  onError(error: unknown): void
}

export interface ClickStream extends Closable<ClickSink> {
  /** Moves batches into the database until `signal` aborts. Any number of processes may do so. */
  drain(options: DrainOptions): Promise<void>
  drainPending(): Promise<void>
  /** The batches in the stream, and the age of the oldest. */
  backlog(): Promise<{ batches: number; lagSeconds: number }>
  /** Whether every master has AOF persistence enabled. Undefined if INFO fails. */
  isDurable(): Promise<boolean | undefined>
}

/** About 14 hours of one busy instance. Past it, clicks wait in each instance's own buffer. */
const MAX_BATCHES = 50_000
const GROUP = 'workers'
/** After this idle time another worker claims a batch. A duplicate write is deduplicated. */
const CLAIM_TIMEOUT_MS = 5_000
const POLL_INTERVAL_MS = 200

const ADD = defineDurableScript(`
  if redis.call('XLEN', KEYS[1]) >= ${MAX_BATCHES} then return 0 end
  return redis.call('XADD', KEYS[1], '*', 'batch', ARGV[1]) and 1`)

const CLAIM_NEXT = defineScript(`
  redis.pcall('XGROUP', 'CREATE', KEYS[1], '${GROUP}', '0', 'MKSTREAM')
  local claimed = redis.call('XAUTOCLAIM', KEYS[1], '${GROUP}', ARGV[1], ${CLAIM_TIMEOUT_MS}, '0', 'COUNT', 1)[2][1]
  local unread = not claimed and redis.call('XREADGROUP', 'GROUP', '${GROUP}', ARGV[1], 'COUNT', 1, 'STREAMS', KEYS[1], '>')
  local entry = claimed or unread and unread[1][2][1]
  return entry and {entry[1], entry[2][2]}`)

const LAST_ID = defineScript(`
  local entry = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
  return entry and entry[1]`)

const READ_OLDEST = defineScript(`
  local entry = redis.call('XRANGE', KEYS[1], '-', ARGV[1], 'COUNT', 1)[1]
  return entry and {entry[1], entry[2][2]}`)

const ACKNOWLEDGE = defineScript(`
  redis.call('XACK', KEYS[1], '${GROUP}', ARGV[1])
  redis.call('XDEL', KEYS[1], ARGV[1])`)

/** Removing a consumer also removes its claims, so one that still holds a batch stays. */
const REMOVE_CONSUMER = defineScript(`
  if #redis.call('XPENDING', KEYS[1], '${GROUP}', '-', '+', 1, ARGV[1]) == 0 then
    redis.call('XGROUP', 'DELCONSUMER', KEYS[1], '${GROUP}', ARGV[1])
  end`)

const BACKLOG = defineScript(`
  local oldest = redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
  return {redis.call('XLEN', KEYS[1]), oldest and oldest[1] or '', redis.call('TIME')[1]}`)

/** A sink that only appends to a Redis Stream. Totals and statistics are still read from `database`. */
export async function redisClickStream(
  target: RedisTarget,
  database: ClickSink,
  options: RedisOptions = {},
): Promise<ClickStream> {
  const redis = await connectOptional(target, options)
  const stream = [redis.keys.getPartitionKey(0, 'click-stream')]

  async function drainOne(consumer: string): Promise<boolean> {
    const entry = await redis.run<Entry | null>(CLAIM_NEXT, stream, [consumer])
    if (!entry) return false
    await storeEntry(entry)
    return true
  }

  async function storeEntry(entry: Entry): Promise<void> {
    const batch: ClickBatch = JSON.parse(entry[1])
    // Workers finish in any order, so each batch gets its own writer id for deduplication.
    const independentBatch = { ...batch, writer: `${batch.writer}.${batch.sequence}`, sequence: 1 }
    await callStore(systemClock, WRITE_TIMEOUT_MS, () => database.write(independentBatch))
    await redis.run(ACKNOWLEDGE, stream, [entry[0]])
  }

  return {
    async write(batch) {
      if (await redis.run(ADD, stream, [JSON.stringify(batch)])) return
      throw new SurehopError('overloaded', 'The click stream is full. Is "surehop worker" running?')
    },
    totals: (keys) => database.totals(keys),
    raise: database.raise?.bind(database),
    delete: database.delete?.bind(database),
    async drainPending() {
      const lastId = await redis.run<string | null>(LAST_ID, stream, [])
      while (lastId) {
        // A worker may be storing the same entry, which still counts once.
        const entry = await redis.run<Entry | null>(READ_OLDEST, stream, [lastId])
        if (!entry) return
        await storeEntry(entry)
      }
    },
    days: database.days,
    foldedElsewhere: true,
    async drain({ signal, onError }) {
      const consumer = generateUniqueId()
      while (!signal.aborted) {
        const moved = await drainOne(consumer).catch((error: unknown) => void onError(error))
        if (!moved) {
          await delay(moved === false ? POLL_INTERVAL_MS : 1_000, undefined, { signal }).catch(
            () => {},
          )
        }
      }
      await redis.run(REMOVE_CONSUMER, stream, [consumer]).catch(() => {})
    },
    async backlog() {
      const [batches, oldest, now] = await redis.run<[number, string, string]>(BACKLOG, stream, [])
      return {
        batches,
        lagSeconds: oldest ? Math.max(0, Number(now) - Number.parseInt(oldest, 10) / 1_000) : 0,
      }
    },
    isDurable: () =>
      redis
        .queryMasters((master) => master.info('persistence'))
        .then(
          (infos) => infos.every((info) => info.includes('aof_enabled:1')),
          () => undefined,
        ),
    close: redis.close,
  }
}
