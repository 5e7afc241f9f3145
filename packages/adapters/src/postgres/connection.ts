import type { Pool } from 'pg'
import { type PostgresOptions, type ResolvedOptions, resolveOptions } from './options.ts'
import { createPoolFactory } from './pools.ts'
import { checkWritable, createQueryRunner, type Query, runTransaction } from './queries.ts'

export interface Connection {
  /**
   * The quoted schema name. It qualifies every table, because PgBouncer does not preserve
   * `search_path`.
   */
  schema: string
  options: ResolvedOptions
  query: Query
  /** For the change log, which must never wait for a connection. */
  poll: Query
  /** For slow reads. It has a separate pool, so it cannot exhaust the main pool. */
  scan: Query
  transaction<T>(callback: (query: Query) => Promise<T>, timeoutMs?: number): Promise<T>
  /** Rejects if the server is unreachable or read-only. */
  checkWritable(): Promise<void>
  close(): Promise<void>
}

const TIMEOUT_MS = 11_000
const POLL_TIMEOUT_MS = 1_000

async function createPools(url: string): Promise<[main: Pool, poll: Pool, scan: Pool]> {
  const pool = await createPoolFactory(url, 'primary')
  return [pool(8, 5_000), pool(2, 2 * POLL_TIMEOUT_MS), pool(2, 10_000)]
}

/** A caller's pool is used for `query`, `poll` and `scan`, and is never ended. */
export async function connect(target: string | Pool, input: PostgresOptions): Promise<Connection> {
  const options = resolveOptions(target, input)
  const owned = typeof target === 'string'
  const pools = owned ? await createPools(target) : ([target, target, target] as const)
  const [main, poll, scan] = pools
  let closing: Promise<unknown> | undefined
  return {
    schema: `"${options.schema}"`,
    options,
    query: createQueryRunner(main, TIMEOUT_MS),
    poll: createQueryRunner(poll, POLL_TIMEOUT_MS),
    scan: createQueryRunner(scan, TIMEOUT_MS),
    transaction: (callback, timeoutMs = TIMEOUT_MS) => runTransaction(main, timeoutMs, callback),
    checkWritable: () => checkWritable(main, TIMEOUT_MS),
    async close() {
      if (owned) closing ??= Promise.all(pools.map((pool) => pool.end()))
      await closing
    },
  }
}
