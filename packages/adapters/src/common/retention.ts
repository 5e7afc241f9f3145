/** How many changes a log keeps. An instance that falls further behind empties its caches. */
export const MAX_CHANGE_LOG_ENTRIES = 10_000

/** How long an inactive writer's last sequence number is retained to deduplicate retries. */
export const WRITER_RETENTION_MS = 7 * 86_400_000

const PRUNE_INTERVAL_MS = 1_000

/**
 * Throttles the deletion of expired rows, which writes trigger. The returned function gives the
 * number of rows to delete: 0 within `PRUNE_INTERVAL_MS` of the last prune, and otherwise more than
 * were written since.
 */
export function createPruneThrottle(): (written: number, now: number) => number {
  let writtenSince = 0
  let prunedAt = -Infinity
  return (written, now) => {
    writtenSince += written
    if (Math.abs(now - prunedAt) < PRUNE_INTERVAL_MS) return 0
    const rows = 2 * writtenSince + 1_000
    writtenSince = 0
    prunedAt = now
    return rows
  }
}
