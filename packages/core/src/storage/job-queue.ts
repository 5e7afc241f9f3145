export interface Job {
  /** Letters, digits, "-" and "_", starting with a letter. */
  id: string
  runAt: number
}

/** A job that `take` has leased to one worker. */
export interface Lease {
  id: string
  /** An opaque value that distinguishes this lease from a later one on the same job. */
  token: string
}

/**
 * Durable named queues of job ids, with at-least-once delivery. `queueName` has the same syntax as
 * a job id. Times are milliseconds since the Unix epoch.
 */
export interface JobQueue {
  /** Adds each job, unless the queue already contains its id, whether pending or leased. */
  add(queueName: string, jobs: readonly Job[], now: number): Promise<void>
  /**
   * Atomically leases up to `count` jobs that are due at `now`, earliest due time first. It does
   * not block if none is due. A job whose lease has expired is due again. `leaseMs` is the same in
   * every call for one queue.
   */
  take(queueName: string, count: number, leaseMs: number, now: number): Promise<Lease[]>
  /**
   * Removes each job, or reschedules it for `retryAt` if that is set. Ignores an entry whose
   * `token` is not that of the job's current lease.
   */
  finish(
    queueName: string,
    jobs: readonly (Lease & { retryAt?: number })[],
    now: number,
  ): Promise<void>
  /** Returns the number of pending and leased jobs. */
  size(queueName: string): Promise<number>
  close?(): Promise<void>
}
