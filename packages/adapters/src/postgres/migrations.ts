import { SurehopError } from '@surehop/core'
import { hashText } from '@surehop/core/runtime/digest.ts'
import type { Pool } from 'pg'
import { createOpenError } from '../common/driver.ts'
import { assertSchemaSupported, MIGRATION_TIMEOUT_MS } from '../common/schema-version.ts'
import { type Connection, connect } from './connection.ts'
import { buildInitialSchema } from './migrations/001-initial-schema.ts'
import { buildFormat2Upgrade } from './migrations/002-purge-and-domains.ts'
import type { PostgresOptions } from './options.ts'
import { checkPartitions, DEFAULT_PARTITIONS } from './partitions.ts'
import type { Query } from './queries.ts'

/** Returns SQL statements. All pending migrations run in one transaction. */
type Migration = (schema: string, partitionCount: number) => string[]

/** Forward only. A released migration is never edited: add another. */
const MIGRATIONS: Migration[] = [
  (schema, partitionCount) => [buildInitialSchema(schema, partitionCount)],
  buildFormat2Upgrade,
]

const LOCK_CLASS = 0x53686f70

/** Queries the catalog tables, because the catalog lookup functions may use a stale cache. */
async function readFormat(query: Query, { schema, options }: Connection): Promise<number> {
  const migrationsTable = await query(
    `SELECT FROM pg_catalog.pg_tables WHERE schemaname = $1 AND tablename = 'surehop_migrations'`,
    [options.schema],
  )
  if (migrationsTable.rowCount === 0) return 0
  const { rows } = await query<[number]>(`SELECT max(version) FROM ${schema}.surehop_migrations`)
  const format = rows[0]?.[0] ?? 0
  assertSchemaSupported(format, MIGRATIONS.length)
  return format
}

async function migrate(db: Connection, query: Query): Promise<void> {
  const { schema, options } = db
  // A transaction's lock, not a session's, which PgBouncer would leave with some other client.
  await query('SELECT pg_advisory_xact_lock($1, $2)', [LOCK_CLASS, hashText(options.schema)])
  const format = await readFormat(query, db)
  if (format === 0) {
    // Even with IF NOT EXISTS, CREATE SCHEMA needs a privilege that an existing schema's owner may
    // lack.
    const found = await query('SELECT FROM pg_catalog.pg_namespace WHERE nspname = $1', [
      options.schema,
    ])
    if (found.rowCount === 0) await query(`CREATE SCHEMA ${schema}`)
    await query(
      `CREATE TABLE ${schema}.surehop_migrations (version integer PRIMARY KEY, applied_at timestamptz DEFAULT now())`,
    )
  }
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < format) continue
    for (const statement of migration(schema, options.partitions ?? DEFAULT_PARTITIONS)) {
      await query(statement)
    }
    await query(`INSERT INTO ${schema}.surehop_migrations (version) VALUES ($1)`, [index + 1])
  }
}

async function ensureMigrated(db: Connection): Promise<void> {
  if ((await readFormat(db.query, db)) === MIGRATIONS.length) return
  if (!db.options.migrate) {
    const message = `The schema ${db.schema} is missing or out of date, and migrating is turned off. Run "surehop migrate", or open the store once with migrate: true.`
    throw new SurehopError('store-incompatible', message)
  }
  await db.transaction((query) => migrate(db, query), MIGRATION_TIMEOUT_MS)
}

/** Connects, and brings the schema up to date. Any number of instances may do so at once. */
export async function openSchema(
  target: string | Pool,
  options: PostgresOptions,
): Promise<Connection> {
  const db = await connect(target, options)
  try {
    await ensureMigrated(db)
    await checkPartitions(db)
    return db
  } catch (error) {
    await db.close()
    throw createOpenError('Postgres', error)
  }
}
