import type { LinkRecord } from '@surehop/core'
import { createMemoryClicks } from '@surehop/core/storage/memory-clicks.ts'
import { createMemoryDays } from '@surehop/core/storage/memory-days.ts'
import type { FullStore } from '../common/full-store.ts'
import { ChangeLog } from './changes.ts'
import { createMemoryPool, createMemoryRanges } from './ids.ts'
import { createMemoryJobs } from './jobs.ts'
import { createMemoryKeys } from './keys.ts'
import { createMemoryLimits } from './limits.ts'
import { createMemoryLinks } from './links.ts'
import { createMemoryListing, LinkIndex } from './listing.ts'
import { createMemoryNotifications } from './notifications.ts'
import { createMemoryOutbox } from './outbox.ts'
import { createMemorySlots } from './slots.ts'
import { createMemoryUses } from './uses.ts'

/** Keeps nothing once the process ends. Several shorteners in one process can share it. */
export function memoryStore(): FullStore {
  const records = new Map<string, LinkRecord>()
  const index = new LinkIndex()
  const log = new ChangeLog()
  const outbox = createMemoryOutbox()
  return {
    ...createMemoryLinks(records, index, log, outbox.add),
    changes: async (after) => log.read(after),
    close: async () => {},
    clicks: createMemoryClicks(createMemoryDays()),
    listing: createMemoryListing(records, index),
    uses: createMemoryUses(),
    keys: createMemoryKeys(log),
    limits: createMemoryLimits(),
    slots: createMemorySlots(),
    ranges: createMemoryRanges(),
    pool: createMemoryPool(),
    notifications: createMemoryNotifications(log),
    jobs: createMemoryJobs(),
    outbox,
  }
}
