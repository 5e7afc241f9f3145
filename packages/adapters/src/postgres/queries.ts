import { toUnavailableError } from '@surehop/core/runtime/errors.ts'
import type { CustomTypesConfig, Pool, PoolClient, QueryArrayResult } from 'pg'
import { cancelQuery } from './cancel.ts'
import type { PreparedStatement } from './prepared.ts'
import { isExpired } from './read-only.ts'

/** Rows come back as arrays. */
export type Query = <Row extends unknown[]>(
  sql: string | PreparedStatement,
  values?: unknown[],
) => Promise<QueryArrayResult<Row>>

const SERIALIZATION_RETRIES = 100

const PARSERS = new Map<number, (text: string) => unknown>([
  [16, (text) => text === 't'],
  [20, Number],
  [23, Number],
])

/** Overrides the host application's global type parsers. */
const types = { getTypeParser: (id: number) => PARSERS.get(id) ?? String } as CustomTypesConfig

const ignore = (): void => {}

function getSqlText(sql: string | PreparedStatement): string {
  return typeof sql === 'string' ? sql : sql.text
}

function getSqlState(error: unknown): string {
  return String(Object(Object(error).cause ?? error).code)
}

async function acquireClient(pool: Pool): Promise<PoolClient> {
  for (;;) {
    const client = await pool.connect()
    if (!isExpired(client)) return client
    client.release(true)
  }
}

/**
 * Runs `callback` on one connection. After any failure the connection is destroyed, as it may be
 * broken.
 */
async function withClient<T>(
  pool: Pool,
  timeoutMs: number,
  callback: (query: Query) => Promise<T>,
): Promise<T> {
  const client = await acquireClient(pool).catch((error: unknown) =>
    Promise.reject(toUnavailableError(error)),
  )
  // The pool does not listen for errors on a checked-out client, so one would crash the process.
  client.on('error', ignore)
  try {
    const result = await callback((sql, values) => {
      const name = typeof sql === 'string' ? undefined : sql.name
      const text = getSqlText(sql)
      const rowMode = 'array' as const
      const config = { name, text, values, types, rowMode, query_timeout: timeoutMs }
      return client.query(config)
    })
    client.off('error', ignore).release()
    return result
  } catch (error) {
    const timedOut = Object(error).message === 'Query read timeout'
    const cancelled = timedOut ? cancelQuery(client).catch(ignore) : Promise.resolve()
    void cancelled.then(() => client.release(true))
    // Only bad data (classes 22, 23 and 54) can be the fault of one record.
    throw /^(22|23|54)/.test(getSqlState(error)) ? error : toUnavailableError(error)
  }
}

/** Each statement commits by itself. */
export function createQueryRunner(pool: Pool, timeoutMs: number): Query {
  let supportsNamedStatements = true
  return (sql, values) =>
    withClient(pool, timeoutMs, async (query) => {
      for (let retryCount = 0; ; retryCount++) {
        const sent = supportsNamedStatements ? sql : getSqlText(sql)
        try {
          return await query(sent, values)
        } catch (error) {
          // Behind a pooler such as PgBouncer, the server connection changes between statements.
          // The statement name is then missing or a duplicate, and the server rejects it without
          // executing it.
          if (typeof sent !== 'string' && /^(26000|42P05)$/.test(getSqlState(error))) {
            supportsNamedStatements = false
            continue
          }
          // If the default isolation is stricter than READ COMMITTED, a write conflict is an error.
          if (!/^40(001|P01)$/.test(getSqlState(error)) || retryCount >= SERIALIZATION_RETRIES) {
            throw error
          }
        }
      }
    })
}

/** A failure drops the connection, so a caller's pool also leaves a demoted server. */
export function checkWritable(pool: Pool, timeoutMs: number): Promise<void> {
  return withClient(pool, timeoutMs, async (query) => {
    const { rows } = await query<[string]>('SHOW transaction_read_only')
    if (rows[0]?.[0] === 'on')
      throw new Error('Postgres is read-only: transaction_read_only is on.')
  })
}

export function runTransaction<T>(
  pool: Pool,
  timeoutMs: number,
  callback: (query: Query) => Promise<T>,
): Promise<T> {
  return withClient(pool, timeoutMs, async (query) => {
    // The timeout releases the transaction's locks if this process stalls.
    await query(
      `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = ${timeoutMs}`,
    )
    // Statements are unnamed, because a rejected name would abort the transaction.
    const result = await callback((sql, values) => query(getSqlText(sql), values))
    await query('COMMIT')
    return result
  })
}
