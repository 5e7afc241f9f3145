import { createOpenError } from '../common/driver.ts'
import type { FullStore } from '../common/full-store.ts'
import { createRedisChanges, LOG_END } from './changes.ts'
import { createRedisClicks } from './clicks.ts'
import { connect } from './connect.ts'
import { checkDurability } from './durability.ts'
import { createRedisCodePool, createRedisRanges } from './ids.ts'
import { createRedisJobs } from './jobs.ts'
import { createRedisKeys } from './keys.ts'
import { ALL_PARTITIONS, partitionOf } from './keyspace.ts'
import { createRedisLimits } from './limits.ts'
import { createRedisLinks } from './links.ts'
import { createRedisListing } from './listing.ts'
import { migrate } from './migrations.ts'
import { createRedisNotifications } from './notifications.ts'
import { type DurableRedisOptions, durableOptionsSchema } from './options.ts'
import { createRedisOutbox } from './outbox.ts'
import { createRedisSlots } from './slots.ts'
import type { RedisTarget } from './target.ts'
import { createRedisUses } from './uses.ts'

export async function redisStore(
  target: RedisTarget,
  input: DurableRedisOptions = {},
): Promise<FullStore> {
  const { redis, options, failure } = await connect(target, input, durableOptionsSchema)
  const changes = createRedisChanges(redis)
  try {
    if (failure) throw failure
    if (options.durability === 'checked') await checkDurability(redis, 'store')
    await migrate(redis)
    // The first read of a log writes its first entry, which Redis would reject once at `maxmemory`.
    await Promise.all(ALL_PARTITIONS.map((partition) => changes(LOG_END, partition)))
  } catch (error) {
    await redis.close()
    throw createOpenError('Redis', error)
  }
  const links = createRedisLinks(redis)
  const { close: closeJobs, ...jobs } = createRedisJobs(redis)
  return {
    ...links,
    changes,
    partitionOf,
    checkWritable: redis.checkWritable,
    clicks: createRedisClicks(redis),
    listing: createRedisListing(redis, links.get),
    uses: createRedisUses(redis),
    keys: createRedisKeys(redis),
    limits: createRedisLimits(redis),
    slots: createRedisSlots(redis),
    ranges: createRedisRanges(redis),
    pool: createRedisCodePool(redis),
    notifications: createRedisNotifications(redis),
    jobs,
    outbox: createRedisOutbox(redis),
    close: () => closeJobs().finally(redis.close),
  }
}
