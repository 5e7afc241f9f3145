import type { Job, Lease } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type * as BullMQ from 'bullmq'
import type { Cluster, Redis } from 'ioredis'

/** BullMQ keeps a job beside the queue's own keys, so a bare id such as "wait" would collide. */
const ID_PREFIX = 'job-'

/** Each fetch may also promote 1,000 delayed jobs, so a higher value would delay other queues. */
const FETCH_CONCURRENCY = 32
const RECOVERY_INTERVAL_MS = 1_000

/** BullMQ's codes for a job that is gone, unlocked, not active, or locked by another. */
const LEASE_LOST = new Set([-1, -2, -3, -6])

const getDelayMs = (time: number, now: number): number => Math.max(0, Math.ceil(time - now))

/**
 * One BullMQ queue, consumed through its backend API. A BullMQ `Worker` would open a blocking
 * connection per queue and keep the process alive, even with manual fetching.
 */
export class BullQueue {
  readonly #bullmq: typeof BullMQ
  readonly #queue: BullMQ.Queue
  #recoveredAt = -Infinity

  constructor(bullmq: typeof BullMQ, client: Redis | Cluster, prefix: string, name: string) {
    this.#bullmq = bullmq
    this.#queue = new bullmq.Queue(name, {
      connection: client,
      prefix,
      // With either step enabled, an outage during construction would break the queue permanently.
      skipWaitingForReady: true,
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
    })
    // These are the connection's errors, which reach the calls that they fail.
    this.#queue.on('error', () => {})
  }

  async add(jobs: readonly Job[], now: number): Promise<void> {
    // Jobs that are due already are served in the order in which they arrive.
    const entries = jobs
      .toSorted((a, b) => a.runAt - b.runAt)
      .map(({ id, runAt }) => ({
        name: 'job',
        data: {},
        opts: { jobId: ID_PREFIX + id, delay: getDelayMs(runAt, now) },
      }))
    await this.#queue.addBulk(entries)
  }

  async take(count: number, leaseMs: number): Promise<Lease[]> {
    const backend = this.#queue.getBackend()
    const stalledInterval = Math.ceil(Math.min(leaseMs / 4, RECOVERY_INTERVAL_MS))
    // The back end reads a worker's options from its queue.
    Object.assign(this.#queue.opts, {
      lockDuration: Math.ceil(leaseMs),
      stalledInterval,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
    })
    if (performance.now() - this.#recoveredAt > stalledInterval) {
      this.#recoveredAt = performance.now()
      await backend.moveStalledJobsToWait()
    }

    const token = generateUniqueId()
    const leases: Lease[] = []
    // Starts with one fetch, so that polling an empty queue costs one command.
    for (let concurrency = 1; leases.length < count; concurrency = FETCH_CONCURRENCY) {
      const length = Math.min(concurrency, count - leases.length)
      const fetched = await Promise.all(Array.from({ length }, () => backend.moveToActive(token)))
      const ids: string[] = fetched.filter(([job]) => job).map(([, id]) => id)
      for (const id of ids) leases.push({ id: id.slice(ID_PREFIX.length), token })
      if (ids.length < length) break
    }
    return leases
  }

  async finish({ id, token, retryAt }: Lease & { retryAt?: number }, now: number): Promise<void> {
    const backend = this.#queue.getBackend()
    const jobId = ID_PREFIX + id
    try {
      if (retryAt === undefined) {
        const job = new this.#bullmq.Job(this.#queue, 'job', {}, {}, jobId)
        await backend.moveToCompleted(job, null, true, token, false)
      } else {
        await backend.moveToDelayed(jobId, Date.now(), getDelayMs(retryAt, now), token)
      }
    } catch (error) {
      if (!LEASE_LOST.has(Object(error).code)) throw error
    }
  }

  size(): Promise<number> {
    return this.#queue.getJobCountByTypes('waiting', 'delayed', 'active')
  }

  /** Leaves the client open. */
  close(): Promise<void> {
    return this.#queue.close()
  }
}
