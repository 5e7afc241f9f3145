import { Pool } from 'pg'

// biome-ignore lint/suspicious/noExplicitAny: the lessons read better without a type for each row
export type Row = Record<string, any>
export type Query = (text: string, ...values: unknown[]) => Promise<Row[]>

/** Postgres or SQLite, with $1 for parameters in both. */
export interface SqlClient {
  query: Query
  /**
   * Holds one pooled connection, and the locks on the rows it changes, until `callback` settles.
   */
  withTransaction(callback: (query: Query) => Promise<void>): Promise<void>
  close(): Promise<void>
}

const POOL_SIZE = 10

async function runTransaction(
  query: Query,
  callback: (query: Query) => Promise<void>,
): Promise<void> {
  await query('BEGIN')
  await callback(query).then(
    () => query('COMMIT'),
    (error: unknown) => query('ROLLBACK').then(() => Promise.reject(error)),
  )
}

export async function openPostgres(connectionString: string, schema: string): Promise<SqlClient> {
  const pool = new Pool({ connectionString, max: POOL_SIZE, options: `-c search_path=${schema}` })
  await pool.query(`CREATE SCHEMA IF NOT EXISTS ${schema}`)
  const bindQuery =
    (client: Pick<Pool, 'query'>): Query =>
    async (text, ...values) =>
      (await client.query(text, values)).rows
  return {
    query: bindQuery(pool),
    async withTransaction(callback) {
      const client = await pool.connect()
      await runTransaction(bindQuery(client), callback).finally(() => client.release())
    },
    close: () => pool.end(),
  }
}

/** SQLite has one writer at a time, so this is a pool of one. */
async function openSqlite(path: string): Promise<SqlClient> {
  const db = new (await import('better-sqlite3')).default(path)
  db.pragma('journal_mode = WAL')
  db.pragma('synchronous = FULL')
  const runQuery: Query = async (text, ...values) => {
    const statement = db.prepare<[object], Row>(text)
    const parameters = Object.fromEntries(values.map((value, i) => [i + 1, value]))
    if (statement.reader) return statement.all(parameters)
    statement.run(parameters)
    return []
  }
  let queueTail: Promise<unknown> = Promise.resolve()
  function enqueue<T>(callback: () => Promise<T>): Promise<T> {
    const result = queueTail.then(callback)
    queueTail = result.catch(() => {})
    return result
  }
  return {
    query: (text, ...values) => enqueue(() => runQuery(text, ...values)),
    withTransaction: (callback) => enqueue(() => runTransaction(runQuery, callback)),
    close: () => enqueue(async () => void db.close()),
  }
}

/** `server` is a Postgres URL, where `name` is a schema, or `sqlite`, where it is a path. */
export function openSql(server: string, name: string): Promise<SqlClient> {
  return server === 'sqlite' ? openSqlite(name) : openPostgres(server, name)
}
