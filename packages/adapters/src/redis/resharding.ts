import { setTimeout as delay } from 'node:timers/promises'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { sendInGroups } from './batch-groups.ts'
import { getClusterSlot } from './keyspace.ts'

/** Below the 1 s after which a slow write causes further writes to be rejected. */
const RETRY_TIMEOUT_MS = 500
const RETRY_MS = 20
/** A slot's migration counts as finished after this long without a migration error. */
const MIGRATION_IDLE_MS = 1_000

/** Redis sends these errors without executing the command, so a retry is safe. */
const MIGRATION_ERROR = /^(Too many Cluster redirections.*: )?(TRYAGAIN|ASK|MOVED) /

const isMigrationError = (error: unknown): boolean => MIGRATION_ERROR.test(getRootMessage(error))

/**
 * Retries commands during a slot migration. Redis then executes a multi-key command only if one
 * node has all its keys, so a command with a nonexistent key fails until the migration ends.
 */
export class Resharding {
  readonly #onMigration: () => void
  readonly #migrations = new Map<number, { firstSeen: number; lastSeen: number }>()

  constructor(onMigration: () => void) {
    this.#onMigration = onMigration
  }

  /**
   * Retries only in a migration's first `RETRY_TIMEOUT_MS`, so a long one does not delay every
   * batch.
   */
  async retryCommand<Reply>(key: string, attempt: () => Promise<Reply>): Promise<Reply> {
    for (let waited = false; ; waited = true) {
      try {
        const reply = await attempt()
        if (waited) this.#migrations.delete(getClusterSlot(key))
        return reply
      } catch (error) {
        if (!isMigrationError(error)) throw error
        this.#onMigration()
        if (this.#trackMigration(getClusterSlot(key)) > RETRY_TIMEOUT_MS) throw error
      }
      await delay(RETRY_MS)
    }
  }

  /**
   * For a batch in one slot. After a migration error it sends each key separately, which Redis
   * always serves.
   */
  async retryBatch<Item, Result>(
    items: readonly Item[],
    getKey: (item: Item) => string,
    attempt: (batch: readonly Item[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    try {
      return await attempt(items)
    } catch (error) {
      if (!isMigrationError(error)) throw error
    }
    return sendInGroups(items, getKey, (batch) =>
      this.retryCommand(getKey(batch[0] as Item), () => attempt(batch)),
    )
  }

  #trackMigration(slot: number): number {
    const now = performance.now()
    const move = this.#migrations.get(slot)
    const firstSeen = move && now - move.lastSeen < MIGRATION_IDLE_MS ? move.firstSeen : now
    this.#migrations.set(slot, { firstSeen, lastSeen: now })
    return now - firstSeen
  }
}
