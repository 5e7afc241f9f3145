import { callStore, IMPORT_TIMEOUT_MS } from '../runtime/timeout.ts'
import type { LinkClicks } from '../storage/click-sink.ts'
import type { DayRow } from '../storage/day-store.ts'
import type { ImportRow } from './import-row.ts'
import type { TransferContext } from './transfer-context.ts'

const MAX_DAYS_PER_WRITE = 2_000
/** Lower than every step of a fold, so an import only writes days that have no row. */
const IMPORT_STEP = 0

/** Writes the totals, used clicks and daily counts of `rows`. It is idempotent. */
export async function importCounts(
  { sink, repository, clock }: TransferContext,
  rows: readonly ImportRow[],
): Promise<void> {
  const callWithImportTimeout = (operation: () => Promise<void>): Promise<void> =>
    callStore(clock, IMPORT_TIMEOUT_MS, operation)
  const totals: LinkClicks[] = []
  const usedCounts: [key: string, clicks: number][] = []
  const days: DayRow[] = []
  for (const { link, record } of rows) {
    if (record.deleted) continue
    const { key } = record
    const { clicks, botClicks } = link
    if (clicks + botClicks > 0) totals.push({ key, clicks, botClicks })
    if (link.maxClicks) usedCounts.push([key, link.usedClicks ?? clicks])
    for (const [day, counts] of link.days ?? []) {
      days.push({ key, day, counts: JSON.stringify(counts) })
    }
  }

  if (totals.length > 0) await callWithImportTimeout(async () => sink.raise?.(totals))
  await Promise.all(
    usedCounts.map(([key, clicks]) => repository.limits.raiseUsedCount(key, clicks)),
  )
  for (let offset = 0; offset < days.length; offset += MAX_DAYS_PER_WRITE) {
    await callWithImportTimeout(async () =>
      sink.days?.write(IMPORT_STEP, days.slice(offset, offset + MAX_DAYS_PER_WRITE)),
    )
  }
}
