import { SurehopError } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { assertSchemaSupported, MIGRATION_TIMEOUT_MS } from '../common/schema-version.ts'
import { createInitialSchema } from './migrations/001-initial-schema.ts'
import { upgradeToFormat2 } from './migrations/002-purge-and-domains.ts'

export { SLOTS_TABLE } from './migrations/001-initial-schema.ts'

/** "Shop" in ASCII. It distinguishes Surehop's files from those of other programs. */
const APPLICATION_ID = 0x53686f70

/** Forward only. A released migration is never edited: add another. */
const MIGRATIONS: ((db: Database) => void)[] = [createInitialSchema, upgradeToFormat2]

/** Throws for a file that is another program's, or a newer Surehop's. */
export function readFormat(db: Database): number {
  const [application, format, objects] = db
    .prepare(
      `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
       FROM pragma_application_id, pragma_user_version`,
    )
    .raw()
    .get() as [number, number, number]
  if (application !== APPLICATION_ID && objects > 0) {
    const message = `${db.name} is another program's database. Give Surehop a file of its own.`
    throw new SurehopError('store-incompatible', message)
  }
  assertSchemaSupported(format, MIGRATIONS.length)
  return format
}

/** Runs all pending migrations in one transaction, or waits for the instance that is running them. */
export function migrate(db: Database): void {
  if (readFormat(db) === MIGRATIONS.length) return
  const busyTimeoutMs = db.pragma('busy_timeout', { simple: true })
  db.pragma(`busy_timeout = ${MIGRATION_TIMEOUT_MS}`)
  db.transaction(() => {
    // Read again under the write lock: another instance may have migrated during the wait.
    for (const runMigration of MIGRATIONS.slice(readFormat(db))) runMigration(db)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
  }).immediate()
  db.pragma(`busy_timeout = ${busyTimeoutMs}`)
}
