import type { LinkRecord, Store } from '@surehop/core'
import type { Connection } from './connection.ts'
import { defineScript } from './script.ts'

const MAX_SLICE_BYTES = 1024 * 1024
/** So few records take about 5 MiB at most, which does not justify a round trip for their sizes. */
const MAX_UNMEASURED_KEYS = 64

const GET_SIZES = defineScript(`
  local sizes = {}
  for i, key in ipairs(KEYS) do sizes[i] = redis.call('STRLEN', key) end
  return sizes`)

type RecordLoader = (keys: string[]) => AsyncGenerator<(LinkRecord | undefined)[]>

/** The loader yields the records of `keys` in order, in slices of bounded size that it reads on demand. */
export function createRecordLoader(redis: Connection, get: Store['get']): RecordLoader {
  const getRedisKey = (key: string): string => redis.keys.getEntityKey('link', key)
  return async function* (keys) {
    if (keys.length <= MAX_UNMEASURED_KEYS) return yield await get(keys)
    const sizes = await redis.runEach(GET_SIZES, keys, {
      getKey: getRedisKey,
      buildInput: (batch) => ({ keys: batch.map(getRedisKey), args: [] }),
      parseReply: (batchSizes: number[]) => batchSizes,
    })
    let startIndex = 0
    let sliceBytes = 0
    for (const [index, size] of sizes.entries()) {
      sliceBytes += size
      if (sliceBytes < MAX_SLICE_BYTES && index < keys.length - 1) continue
      yield await get(keys.slice(startIndex, index + 1))
      startIndex = index + 1
      sliceBytes = 0
    }
  }
}
