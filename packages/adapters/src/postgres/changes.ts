import type { Store } from '@surehop/core'
import { type LogRow, parseSequence, toChangePage } from '../common/log-rows.ts'
import { MAX_CHANGE_LOG_ENTRIES } from '../common/retention.ts'
import type { Connection } from './connection.ts'

/**
 * Combines a write and its change log entries in one statement. `write` must test
 * `HOLDS_COUNTER_LOCK` in its WHERE clause, and return the columns `key` and `result` for each
 * change. The statement returns the results. `extraQueries` are further WITH queries, which may
 * read those columns from `written`.
 *
 * Entries are numbered from a counter row, because a sequence's values become visible out of order,
 * and a poller would skip the late ones. Locking that row first also serializes edits, so they
 * cannot deadlock. With a single statement, a stalled client cannot keep the lock.
 */
export function withChangeLog(schema: string, write: string, extraQueries: string[] = []): string {
  return `
    WITH counter_lock AS MATERIALIZED (SELECT sequence FROM ${schema}.change_counter FOR UPDATE),
    ${[`written AS (${write})`, ...extraQueries].join(', ')},
    incremented AS (
      UPDATE ${schema}.change_counter SET sequence = sequence + (SELECT count(*) FROM written)
      WHERE EXISTS (SELECT FROM written)
    ),
    logged AS (
      INSERT INTO ${schema}.changes (sequence, key)
      SELECT (SELECT sequence FROM counter_lock) + row_number() OVER (), key FROM written
    ),
    trimmed AS (
      DELETE FROM ${schema}.changes WHERE sequence < (SELECT sequence FROM counter_lock) - ${MAX_CHANGE_LOG_ENTRIES}
    )
    SELECT result FROM written`
}

export const HOLDS_COUNTER_LOCK = 'EXISTS (SELECT FROM counter_lock)'

/** A restart or failover changes the start time, and `pg_restore` the file of the table. */
export function createPostgresChanges({ schema, poll }: Connection): Store['changes'] {
  const select = `
    SELECT sequence, stamp, key,
      extract(epoch FROM pg_postmaster_start_time()) || '.' || pg_relation_filenode(tableoid)
    FROM ${schema}.changes
    WHERE sequence >= least($1, (SELECT max(sequence) FROM ${schema}.changes)) ORDER BY sequence`
  return async (after) => toChangePage((await poll<LogRow>(select, [parseSequence(after)])).rows)
}
