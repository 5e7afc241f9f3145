import { z } from 'zod'
import { waitForLeaseExpiry } from '../cache/change-follower.ts'
import { createCallbackSchema, parseInput } from '../runtime/validation.ts'
import { toTombstone } from '../storage/link-record.ts'
import type { ExpiryCursor } from '../storage/listing.ts'
import type { EditContext } from './edits.ts'

export interface SweepOptions {
  /** Skips links that expired less than this many seconds ago. 0 by default. */
  graceSeconds?: number
  /** Counts the links without deleting them. */
  dryRun?: boolean
  /** Called after each commit, with the total so far. */
  onProgress?(swept: number): void
  /** Stops the sweep after the current commit. */
  signal?: AbortSignal
}

const sweepOptionsSchema = z.strictObject({
  graceSeconds: z.number().min(0).default(0),
  dryRun: z.boolean().default(false),
  onProgress: createCallbackSchema<(swept: number) => void>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
})

const PAGE_SIZE = 500

/**
 * Deletes expired links, one page of the expiry index per commit. No statement runs long or blocks
 * edits for long, and an interrupted sweep keeps its progress.
 */
export async function sweepExpiredLinks(
  context: EditContext,
  options: SweepOptions,
): Promise<number> {
  const { graceSeconds, dryRun, onProgress, signal } = parseInput(
    sweepOptionsSchema,
    options,
    'options',
  )
  const { repository, clock } = context
  const until = Math.floor(clock.now() - graceSeconds * 1_000)
  let swept = 0
  let after: ExpiryCursor | undefined
  while (!signal?.aborted) {
    const page = await repository.listExpiring({ after, until, limit: PAGE_SIZE })
    const last = page.at(-1)
    if (!last) break
    after = { expiresAt: last.expiresAt ?? 0, id: last.id }
    // A link with a fallback URL still redirects. One that was extended concurrently fails the
    // version check.
    const deletable = page.filter((link) => link.settings.fallbackUrl === undefined)
    const deleted = await Promise.all(
      deletable.map(
        (link) =>
          dryRun || repository.update({ ...toTombstone(link), version: link.version + 1 }, link),
      ),
    )
    if (!dryRun) await context.purger.purgeDeleted(deletable.filter((_, i) => deleted[i]))
    swept += deleted.filter(Boolean).length
    onProgress?.(swept)
  }
  if (!dryRun && swept > 0) await waitForLeaseExpiry(clock)
  return swept
}
