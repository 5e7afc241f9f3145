import { type DayRow, type DayStore, FOLD_BATCHES, FOLD_LEASE_MS, monthOf } from '@surehop/core'
import type { Connection } from './connection.ts'
import { defineDurableScript, defineScript } from './script.ts'

// Pending event batches are a list, whose first `size` items belong to the current round.
const BEGIN = defineDurableScript(`
  local round, size, taken_at = unpack(redis.call('HMGET', KEYS[2], 'round', 'size', 'taken_at'))
  if size then
    if ARGV[1] - taken_at < ${FOLD_LEASE_MS} then return end
  else
    size = math.min(redis.call('LLEN', KEYS[1]), ${FOLD_BATCHES})
    if size == 0 then return end
    round = redis.call('HINCRBY', KEYS[2], 'round', 1)
  end
  redis.call('HSET', KEYS[2], 'size', size, 'taken_at', ARGV[1])
  return {tonumber(round), tonumber(size)}`)

const EVENTS = defineScript(`
  local round, size = unpack(redis.call('HMGET', KEYS[2], 'round', 'size'))
  if round == ARGV[1] and size then return redis.call('LINDEX', KEYS[1], ARGV[2]) end`)

const END = defineScript(`
  local round, size = unpack(redis.call('HMGET', KEYS[2], 'round', 'size'))
  if round ~= ARGV[1] or not size then return end
  redis.call('LTRIM', KEYS[1], size, -1)
  redis.call('HDEL', KEYS[2], 'size')`)

// A link has a hash for each month, whose fields are days and whose values are "ROUND COUNTS".
const READ = defineScript(`
  local values = {}
  for i, key in ipairs(KEYS) do values[i] = redis.call('HGET', key, ARGV[i]) end
  return values`)

const WRITE = defineDurableScript(`
  for i = 1, #KEYS / 2 do
    local days, members, key, day, counts = KEYS[2*i - 1], KEYS[2*i], ARGV[3*i - 1], ARGV[3*i], ARGV[3*i + 1]
    if tonumber(string.match(redis.call('HGET', days, day) or '-1', '^-?%d+')) < tonumber(ARGV[1]) then
      if redis.call('HSET', days, day, ARGV[1] .. ' ' .. counts) == 1 then redis.call('SADD', members, key) end
    end
  end`)

const parseCounts = (value: string): string => value.slice(value.indexOf(' ') + 1)

export function getInboxKey(redis: Connection): string {
  return redis.keys.getPartitionKey(0, 'click-inbox')
}

export interface RedisDays extends DayStore {
  delete(keys: readonly string[]): Promise<void>
}

export function createRedisDays(redis: Connection): RedisDays {
  const rollupKeys = [getInboxKey(redis), redis.keys.getPartitionKey(0, 'click-fold')]
  const monthsKey = redis.keys.getPartitionKey(0, 'click-months')
  const getDaysKey = (key: string, month: number): string =>
    redis.keys.getEntityKey(`days:${month}`, key)
  const getHashKey = ({ key, day }: { key: string; day: number }): string =>
    getDaysKey(key, monthOf(day))
  const listMonths = async (): Promise<number[]> =>
    (await redis.call<string[]>('smembers', [monthsKey])).map(Number)

  async function dropMonth(month: number): Promise<void> {
    for (const members of redis.keys.getAllPartitionKeys(`clicked:${month}`)) {
      for (;;) {
        const keys = await redis.call<string[]>('srandmember', [members, 1_000])
        if (keys.length === 0) break
        await redis.unlink(keys, (key) => getDaysKey(key, month))
        await redis.call('srem', [members, ...keys])
      }
    }
    await redis.call('srem', [monthsKey, month])
  }

  return {
    async beginFold(now) {
      const taken = await redis.run<[number, number] | null>(BEGIN, rollupKeys, [now])
      return taken ? { round: taken[0], batches: taken[1] } : undefined
    },
    eventsOf: async (round, batch) =>
      (await redis.run<string | null>(EVENTS, rollupKeys, [round, batch])) ?? undefined,
    endFold: async (round) => void (await redis.run(END, rollupKeys, [round])),
    read: (days) =>
      redis.runEach(READ, days, {
        getKey: getHashKey,
        buildInput: (batch) => ({ keys: batch.map(getHashKey), args: batch.map(({ day }) => day) }),
        parseReply: (values: (string | null)[]) =>
          values.map((value) => (value ? parseCounts(value) : undefined)),
      }),
    async write(step, rows) {
      await redis.call('sadd', [monthsKey, ...new Set(rows.map(({ day }) => monthOf(day)))])
      await redis.runEach(WRITE, rows, {
        getKey: getHashKey,
        buildInput: (batch) => ({
          keys: batch.flatMap((row) => [
            getHashKey(row),
            redis.keys.getColocatedKey(row.key, `clicked:${monthOf(row.day)}`),
          ]),
          args: [step, ...batch.flatMap(({ key, day, counts }) => [key, day, counts])],
        }),
      })
    },
    async range(keys, from, to) {
      const monthsInRange = (await listMonths()).filter(
        (month) => month >= monthOf(from) && month <= monthOf(to),
      )
      const read = async (key: string, month: number): Promise<DayRow[]> =>
        (await redis.getHashEntries(getDaysKey(key, month))).map(([day, value]) => ({
          key,
          day: Number(day),
          counts: parseCounts(value),
        }))
      const rows = await Promise.all(
        keys.flatMap((key) => monthsInRange.map((month) => read(key, month))),
      )
      return rows.flat().filter(({ day }) => day >= from && day <= to)
    },
    async delete(keys) {
      for (const month of await listMonths()) {
        await redis.unlink(keys, (key) => getDaysKey(key, month))
        const byIndex = Map.groupBy(keys, (key) =>
          redis.keys.getColocatedKey(key, `clicked:${month}`),
        )
        await Promise.all(
          byIndex.entries().map(([index, members]) => redis.call('srem', [index, ...members])),
        )
      }
    },
    async dropBefore(first) {
      for (const month of await listMonths()) if (month < first) await dropMonth(month)
    },
  }
}
