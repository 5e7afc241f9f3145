import { type JobQueue, SurehopError } from '@surehop/core'
import { createOpenError, loadDriver } from '../common/driver.ts'
import type { Closable } from '../common/full-store.ts'
import { BullQueue } from './bull-queue.ts'
import { connect, isRejection } from './connect.ts'
import type { Connection } from './connection.ts'
import { checkDurability } from './durability.ts'
import { type DurableRedisOptions, durableOptionsSchema } from './options.ts'
import type { RedisTarget } from './target.ts'

/** BullMQ is loaded on first use, and shares the connection, which `close` leaves open. */
export function createRedisJobs(redis: Connection): Closable<JobQueue> {
  const queues = new Map<string, BullQueue>()
  let loading: Promise<typeof import('bullmq')> | undefined
  let closed = false

  async function withQueue<T>(
    name: string,
    callback: (queue: BullQueue) => Promise<T>,
  ): Promise<T> {
    loading ??= loadDriver('bullmq', () => import('bullmq'))
    const bullmq = await loading
    if (closed) throw new SurehopError('closed', 'This job queue has been closed.')
    const prefix = redis.keys.getColocatedKey(name, 'jobs')
    return redis.withClient(prefix, (client) =>
      callback(queues.getOrInsertComputed(name, () => new BullQueue(bullmq, client, prefix, name))),
    )
  }

  return {
    add: (name, jobs, now) => withQueue(name, (queue) => queue.add(jobs, now)),
    take: (name, count, leaseMs) => withQueue(name, (queue) => queue.take(count, leaseMs)),
    async finish(name, jobs, now) {
      await withQueue(name, (queue) => Promise.all(jobs.map((job) => queue.finish(job, now))))
    },
    size: (name) => withQueue(name, (queue) => queue.size()),
    async close() {
      closed = true
      await Promise.all([...queues.values()].map((queue) => queue.close()))
    },
  }
}

/**
 * A job queue for use with another store. If Redis is unavailable at start-up, its durability is
 * checked before the first job is added. BullMQ rejects a client with a `keyPrefix`.
 */
export async function redisJobs(
  target: RedisTarget,
  input: DurableRedisOptions = {},
): Promise<Closable<JobQueue>> {
  const { redis, options, failure } = await connect(target, input, durableOptionsSchema)
  let isVerified = options.durability === 'unchecked'
  async function verifyDurability(): Promise<void> {
    if (!isVerified) await checkDurability(redis, 'job queue')
    isVerified = true
  }

  try {
    if (isRejection(failure)) throw failure
    await verifyDurability().catch((error: SurehopError) => {
      if (error.code !== 'store-unavailable') throw error
    })
  } catch (error) {
    await redis.close()
    throw createOpenError('Redis', error)
  }
  const jobs = createRedisJobs(redis)
  return {
    ...jobs,
    async add(queue, newJobs, now) {
      await verifyDurability()
      await jobs.add(queue, newJobs, now)
    },
    close: () => jobs.close().finally(redis.close),
  }
}
