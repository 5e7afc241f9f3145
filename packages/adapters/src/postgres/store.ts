import type { Pool } from 'pg'
import type { FullStore } from '../common/full-store.ts'
import { createPostgresChanges } from './changes.ts'
import { createPostgresClicks } from './clicks.ts'
import { createPostgresCodePool, createPostgresRanges } from './ids.ts'
import { createPostgresJobs } from './jobs.ts'
import { createPostgresKeys } from './keys.ts'
import { createPostgresLimits } from './limits.ts'
import { createPostgresLinks } from './links.ts'
import { createPostgresListing } from './listing.ts'
import { openSchema } from './migrations.ts'
import { createPostgresNotifications } from './notifications.ts'
import type { PostgresOptions } from './options.ts'
import { createPostgresOutbox } from './outbox.ts'
import { openReplicas } from './replicas.ts'
import { createPostgresSlots } from './slots.ts'
import { createPostgresUses } from './uses.ts'

export interface PostgresStoreOptions extends PostgresOptions {
  /** Streaming replicas, as URLs or your own pools, for the redirects that miss the caches. */
  replicas?: readonly (string | Pool)[]
}

/** Takes a `postgres://` URL, or your own `pg.Pool`, which it never ends. */
export async function postgresStore(
  target: string | Pool,
  { replicas: replicaTargets = [], ...options }: PostgresStoreOptions = {},
): Promise<FullStore> {
  const db = await openSchema(target, options)
  const standbys = await openReplicas(replicaTargets, db).catch(async (error: unknown) => {
    await db.close()
    throw error
  })
  return {
    ...createPostgresLinks(db),
    changes: createPostgresChanges(db),
    checkWritable: db.checkWritable,
    replicas: standbys.replicas,
    clicks: createPostgresClicks(db),
    listing: createPostgresListing(db),
    uses: createPostgresUses(db),
    keys: createPostgresKeys(db),
    limits: createPostgresLimits(db),
    slots: createPostgresSlots(db),
    ranges: createPostgresRanges(db),
    pool: createPostgresCodePool(db),
    notifications: createPostgresNotifications(db),
    jobs: createPostgresJobs(db),
    outbox: createPostgresOutbox(db),
    async close() {
      await Promise.all([db.close(), standbys.close()])
    },
  }
}
