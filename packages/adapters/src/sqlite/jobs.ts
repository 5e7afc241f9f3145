import type { Job, JobQueue, Lease } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type { Database } from 'better-sqlite3'
import { type Connection, wrapMainThreadRead } from './connection.ts'

// A leased job has a `token`, and its `run_at` is the lease expiry.

export interface JobWrites {
  addJobs(queueName: string, jobs: readonly Job[]): void
  takeJobs(queueName: string, count: number, leaseMs: number, now: number): Lease[]
  finishJobs(queueName: string, jobs: readonly (Lease & { retryAt?: number })[]): void
}

export interface JobScans {
  countJobs(queueName: string): number
}

export function prepareJobScans(db: Database): JobScans {
  const count = db.prepare<[string], number>('SELECT count(*) FROM jobs WHERE lane = ?').pluck()
  return { countJobs: (queueName) => count.get(queueName) ?? 0 }
}

export function prepareJobWrites(db: Database): JobWrites {
  const insert = db.prepare(
    'INSERT INTO jobs (lane, id, run_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
  )
  const due = db
    .prepare<[string, number, number], string>(
      'SELECT id FROM jobs WHERE lane = ? AND run_at <= ? ORDER BY run_at LIMIT ?',
    )
    .pluck()
  const lease = db.prepare('UPDATE jobs SET run_at = ?, token = ? WHERE lane = ? AND id = ?')
  const matchesLease = 'lane = ? AND id = ? AND token = ?'
  const remove = db.prepare(`DELETE FROM jobs WHERE ${matchesLease}`)
  const retry = db.prepare(`UPDATE jobs SET run_at = ?, token = NULL WHERE ${matchesLease}`)
  return {
    addJobs(queueName, jobs) {
      for (const { id, runAt } of jobs) insert.run(queueName, id, runAt)
    },
    takeJobs(queueName, count, leaseMs, now) {
      const token = generateUniqueId()
      const ids = due.all(queueName, now, count)
      for (const id of ids) lease.run(now + leaseMs, token, queueName, id)
      return ids.map((id) => ({ id, token }))
    },
    finishJobs(queueName, jobs) {
      for (const { id, token, retryAt } of jobs) {
        if (retryAt === undefined) remove.run(queueName, id, token)
        else retry.run(retryAt, queueName, id, token)
      }
    },
  }
}

export function createSqliteJobs({
  db,
  writer,
  scanner,
}: Connection<JobWrites, JobScans>): JobQueue {
  // Lets an idle worker poll without taking the write lock.
  const due = db.prepare('SELECT 1 FROM jobs WHERE lane = ? AND run_at <= ? LIMIT 1').pluck()
  const hasDueJobs = wrapMainThreadRead(
    (queueName: string, now: number) => due.get(queueName, now) !== undefined,
  )
  return {
    add: (queueName, jobs) => writer.addJobs(queueName, jobs),
    take: async (queueName, count, leaseMs, now) =>
      (await hasDueJobs(queueName, now)) ? writer.takeJobs(queueName, count, leaseMs, now) : [],
    finish: (queueName, jobs) => writer.finishJobs(queueName, jobs),
    size: (queueName) => scanner.countJobs(queueName),
  }
}
