import { type Batcher, createWriteBatcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'
import { sleepUntilWoken } from '../runtime/sleep-until-woken.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import type { Job, JobQueue, Lease } from '../storage/job-queue.ts'
import { MAX_QUEUED_WRITES } from './bounds.ts'

/** Longer than any job, and short enough that a crashed worker's jobs are soon reassigned. */
const JOB_LEASE_MS = 45_000
const POLL_INTERVAL_MS = 500
const ERROR_RETRY_DELAY_MS = 5_000

/** Runs one job. Resolves to the time of its next run, or to undefined if it is complete. */
export type JobHandler = (id: string) => Promise<number | undefined>

/**
 * The worker of one named queue. Workers share no state, so a stalled or long queue delays no
 * other.
 */
export class QueueWorker {
  readonly #queue: JobQueue
  readonly #name: string
  readonly #clock: Clock
  readonly #adds: Batcher<Job, undefined>
  readonly #finishes: Batcher<Lease & { retryAt?: number }, undefined>
  #wake: (() => void) | undefined
  #hasNewJobs = false

  constructor(queue: JobQueue, name: string, clock: Clock) {
    this.#queue = queue
    this.#name = name
    this.#clock = clock
    this.#adds = createWriteBatcher(clock, MAX_QUEUED_WRITES, (jobs) =>
      queue.add(name, jobs, clock.now()).then(() => []),
    )
    this.#finishes = createWriteBatcher(clock, MAX_QUEUED_WRITES, (jobs) =>
      queue.finish(name, jobs, clock.now()).then(() => []),
    )
  }

  async add(job: Job): Promise<void> {
    await this.#adds.add(job)
    this.#hasNewJobs = true
    this.#wake?.()
  }

  getSize(): Promise<number> {
    return callStore(this.#clock, WRITE_TIMEOUT_MS, () => this.#queue.size(this.#name))
  }

  /** Runs jobs until `signal` aborts, and then waits for the running ones. */
  async run(
    concurrency: number,
    handleJob: JobHandler,
    signal: AbortSignal,
    onError: (error: unknown) => void,
  ): Promise<void> {
    const clock = this.#clock
    const running = new Set<Promise<void>>()
    const startJob = (lease: Lease): void => {
      const job = handleJob(lease.id)
        .catch((error: unknown) => {
          onError(error)
          return clock.now() + ERROR_RETRY_DELAY_MS
        })
        // If this write fails, the lease expires and the job is redelivered.
        .then((retryAt) => this.#finishes.add({ ...lease, retryAt }))
        .catch(onError)
        .finally(() => running.delete(job))
      running.add(job)
    }

    while (!signal.aborted) {
      const capacity = concurrency - running.size
      if (capacity === 0) {
        await Promise.race(running)
        continue
      }
      this.#hasNewJobs = false
      const takeJobs = (): Promise<Lease[]> =>
        this.#queue.take(this.#name, capacity, JOB_LEASE_MS, clock.now())
      const leases = await callStore(clock, WRITE_TIMEOUT_MS, takeJobs).catch(
        (error: unknown) => void onError(error),
      )
      leases?.forEach(startJob)
      if (leases?.length === capacity || (leases && this.#hasNewJobs)) continue
      await sleepUntilWoken(clock, POLL_INTERVAL_MS, signal, (wake) => {
        this.#wake = wake
      })
    }
    await Promise.all(running)
  }
}
