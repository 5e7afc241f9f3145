import type { JobQueue } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type { Connection } from './connection.ts'

/**
 * Jobs are looked up by one column. With separate queue and id conditions, a planner whose
 * statistics predate a broadcast may assume an empty queue, and scan all of it through the `run_at`
 * index.
 */
const getJobName = (queueName: string, id: string): string => `${queueName}:${id}`

/** A leased job has a `token`, and its `run_at` is the lease expiry. */
export function createPostgresJobs({ schema, query, scan }: Connection): JobQueue {
  const add = `
    INSERT INTO ${schema}.jobs (name, lane, run_at)
    SELECT name, $1, run_at FROM unnest($2::text[], $3::float8[]) AS incoming (name, run_at)
    ORDER BY name COLLATE "C" ON CONFLICT DO NOTHING`
  // The subquery hides the limit. A planner that expects fewer jobs than that sorts the whole
  // queue.
  const take = `
    WITH due AS MATERIALIZED (
      SELECT name, run_at FROM ${schema}.jobs WHERE lane = $1 AND run_at <= $2
      ORDER BY run_at LIMIT (SELECT $3::bigint) FOR UPDATE SKIP LOCKED
    ),
    leased AS (
      UPDATE ${schema}.jobs SET run_at = $4, token = $5 WHERE name = ANY (ARRAY(SELECT name FROM due))
    )
    SELECT name FROM due ORDER BY run_at`
  // $2 maps each lease to its retry time. As a join, 1,000 leases among 200,000 jobs took 7 seconds.
  const lease = `(name || ' ' || token)`
  const retryAt = `($2::jsonb ->> ${lease})::float8`
  const finish = `
    WITH locked AS MATERIALIZED (
      SELECT name, ${retryAt} AS retry_at FROM ${schema}.jobs
      WHERE name = ANY ($1) AND $2::jsonb ? ${lease} ORDER BY name FOR UPDATE
    ),
    removed AS (
      DELETE FROM ${schema}.jobs WHERE name = ANY (ARRAY(SELECT name FROM locked WHERE retry_at IS NULL))
    )
    UPDATE ${schema}.jobs SET run_at = ${retryAt}, token = NULL
    WHERE name = ANY (ARRAY(SELECT name FROM locked WHERE retry_at IS NOT NULL))`
  const size = `SELECT count(*) FROM ${schema}.jobs WHERE lane = $1`

  return {
    async add(queueName, jobs) {
      const names = jobs.map(({ id }) => getJobName(queueName, id))
      await query(add, [queueName, names, jobs.map(({ runAt }) => runAt)])
    },
    async take(queueName, count, leaseMs, now) {
      const token = generateUniqueId()
      const { rows } = await query<[string]>(take, [queueName, now, count, now + leaseMs, token])
      return rows.map(([name]) => ({ id: name.slice(getJobName(queueName, '').length), token }))
    },
    async finish(queueName, jobs) {
      const names = jobs.map(({ id }) => getJobName(queueName, id))
      const retries = jobs.map((job, i) => [`${names[i]} ${job.token}`, job.retryAt ?? null])
      await query(finish, [names, JSON.stringify(Object.fromEntries(retries))])
    },
    size: async (queueName) => (await scan<[number]>(size, [queueName])).rows[0]?.[0] ?? 0,
  }
}
