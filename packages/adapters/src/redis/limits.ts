import type { Decision, LimitCall, LimitStore } from '@surehop/core'
import type { Closable } from '../common/full-store.ts'
import { LUA_ALGORITHMS } from './algorithms.ts'
import { connectOptional } from './connect.ts'
import type { Connection } from './connection.ts'
import type { RedisOptions } from './options.ts'
import { defineScript, type Script } from './script.ts'
import type { RedisTarget } from './target.ts'

/** Extends each state's TTL, for instances whose clocks are behind. */
const GRACE_MS = 1_000

/**
 * The only argument is JSON, [limit, window, burst, now, ...costs], because each argument adds
 * overhead. So does each lookup of a global, and each conversion of a number to a string.
 */
function defineLimitScript(algorithm: string): Script {
  return defineScript(`
    local max, min, floor, ceil = math.max, math.min, math.floor, math.ceil
    local call, pack, unpack_state, keys = redis.call, cmsgpack.pack, cmsgpack.unpack, KEYS
    local input = cjson.decode(ARGV[1])
    local limit, window, burst, now = input[1], input[2], input[3], input[4]
    local function decide(state, cost) ${algorithm} end

    local stored, states, last_call, results = call('MGET', unpack(keys)), {}, {}, {}
    for i = 1, #keys do
      local key = keys[i]
      local state = states[last_call[key]] or (stored[i] and unpack_state(stored[i])) or {}
      states[i], last_call[key] = state, i
      local remaining, retry_after, reset, delay = decide(state, input[4 + i])
      results[3*i - 2] = remaining
      results[3*i - 1] = delay - retry_after
      results[3*i] = reset
    end

    local reset, ttl
    for key, i in pairs(last_call) do
      if results[3*i] ~= reset then
        reset = results[3*i]
        ttl = string.format('%d', reset + ${GRACE_MS})
      end
      call('PSETEX', key, ttl, pack(states[i]))
    end
    return results`)
}

const SCRIPTS = new Map(
  Object.entries(LUA_ALGORITHMS).map(([name, lua]) => [name, defineLimitScript(lua)]),
)

function parseDecision(results: number[], call: number, limit: number): Decision {
  // `delayMs` if the call was allowed, or the negated `retryAfterMs` if it was rejected.
  const wait = Number(results[3 * call + 1])
  return {
    allowed: wait >= 0,
    limit,
    remaining: Number(results[3 * call]),
    retryAfterMs: Math.max(0, -wait),
    resetMs: Number(results[3 * call + 2]),
    delayMs: Math.max(0, wait),
  }
}

export function createRedisLimits(redis: Connection): LimitStore {
  const getKey = ({ key }: LimitCall): string => redis.keys.getEntityKey('limit', key)
  return {
    // On a cluster, a later call could overtake one that is being redirected.
    pipelined: !redis.clustered,
    consume: ({ algorithm, limit, windowMs, burst }, calls, now) =>
      redis.runEach(SCRIPTS.get(algorithm) as Script, calls, {
        getKey,
        buildInput: (batch) => ({
          keys: batch.map(getKey),
          args: [`[${limit},${windowMs},${burst},${now},${batch.map(({ cost }) => cost).join()}]`],
        }),
        parseReply: (results: number[], batch) =>
          batch.map((_, call) => parseDecision(results, call, burst)),
      }),
  }
}

/** Limit state for `createRateLimiter`, in any Redis: it need not be durable. */
export async function redisLimits(
  target: RedisTarget,
  options: RedisOptions = {},
): Promise<Closable<LimitStore>> {
  const redis = await connectOptional(target, options)
  return { ...createRedisLimits(redis), close: redis.close }
}
