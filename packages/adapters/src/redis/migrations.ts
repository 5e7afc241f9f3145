import { setTimeout as delay } from 'node:timers/promises'
import { assertSchemaSupported } from '../common/schema-version.ts'
import type { Connection } from './connection.ts'
import { upgradeToFormat2 } from './migrations/002-purge-and-domains.ts'
import { defineDurableScript, defineScript } from './script.ts'

type Migration = (redis: Connection) => Promise<void>

/**
 * Forward only, from format 1, which needed no setup. A released migration is never edited: add
 * another. No transaction spans a migration, so it must be safe to repeat after a crash at any
 * command, and to run in two instances at once.
 */
const MIGRATIONS: Migration[] = [upgradeToFormat2]
const LATEST_FORMAT = MIGRATIONS.length + 1

/** The lock only prevents duplicate work, so it may expire under an instance that has stalled. */
const LOCK_TTL_MS = 3_000
const LOCK_POLL_MS = 100

const ACQUIRE_LOCK = defineScript(`
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end
  return redis.call('SET', KEYS[2], '', 'NX', 'PX', ${LOCK_TTL_MS})`)

const ADVANCE_FORMAT = defineDurableScript(`
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return end
  redis.call('INCR', KEYS[1])
  redis.call('DEL', KEYS[2])`)

/** Runs the migration from `format` to the next, or pauses if another instance holds the lock. */
async function attemptMigration(
  redis: Connection,
  formatKey: string,
  format: number,
): Promise<void> {
  const runMigration = MIGRATIONS[format - 1]
  if (!runMigration) throw new Error(`The key ${formatKey} does not hold a format number.`)
  const lockKey = redis.keys.getSiblingKey(formatKey, 'migration-lock')
  if (!(await redis.run(ACQUIRE_LOCK, [formatKey, lockKey], [format]))) return delay(LOCK_POLL_MS)
  const renewLock = (): void => void redis.call('pexpire', [lockKey, LOCK_TTL_MS]).catch(() => {})
  using _renewal = setInterval(renewLock, LOCK_TTL_MS / 3)
  await runMigration(redis)
  await redis.run(ADVANCE_FORMAT, [formatKey, lockKey], [format])
}

/** Brings the store up to date. Any number of instances may do so at once. */
export async function migrate(redis: Connection): Promise<void> {
  const formatKey = redis.keys.getPartitionKey(0, 'format')
  for (;;) {
    const stored = await redis.call<string | null>('get', [formatKey])
    const format = Number(stored)
    if (format === LATEST_FORMAT) return
    if (format > LATEST_FORMAT) assertSchemaSupported(format, LATEST_FORMAT)
    if (stored === null) await redis.call('set', [formatKey, LATEST_FORMAT, 'NX'])
    else await attemptMigration(redis, formatKey, format)
  }
}
