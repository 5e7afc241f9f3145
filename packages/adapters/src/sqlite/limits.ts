import { type LimitStore, swappedLimits } from '@surehop/core'
import type { Closable } from '../common/full-store.ts'
import { prepareSlotWrites } from './slots.ts'
import { createUnsyncedFile } from './unsynced-file.ts'

export function createSqliteLimits(storePath: string): Closable<LimitStore> {
  const file = createUnsyncedFile(`${storePath}-limits`, (db) =>
    db.transaction(prepareSlotWrites(db).swapSlots),
  )
  const limits = swappedLimits({
    swap: (swaps, now) => file.use((swap) => swap.immediate(swaps, now)),
  })
  return { ...limits, close: file.close }
}
