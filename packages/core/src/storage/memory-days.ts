import { type DayRow, type DayStore, FOLD_BATCHES, FOLD_LEASE_MS, monthOf } from './day-store.ts'

export interface MemoryDays extends DayStore {
  /** Queues the events of one batch for a later fold. */
  addEvents(events: string): void
  delete(key: string): void
}

interface StoredDay {
  counts: string
  /** The last step that was applied to this row. */
  step: number
}

/** An in-memory day store. Its counts are lost when the process exits. */
export function createMemoryDays(): MemoryDays {
  const daysByKey = new Map<string, Map<number, StoredDay>>()
  const pendingEvents: string[] = []
  let currentRound: { round: number; events: string[]; leasedAt: number } | undefined
  let roundCount = 0
  return {
    addEvents(events) {
      pendingEvents.push(events)
    },
    delete(key) {
      daysByKey.delete(key)
    },
    async beginFold(now) {
      if (currentRound) {
        if (now - currentRound.leasedAt < FOLD_LEASE_MS) return undefined
        currentRound.leasedAt = now
      } else {
        if (pendingEvents.length === 0) return undefined
        currentRound = {
          round: ++roundCount,
          events: pendingEvents.splice(0, FOLD_BATCHES),
          leasedAt: now,
        }
      }
      return { round: currentRound.round, batches: currentRound.events.length }
    },
    eventsOf: async (round, batch) =>
      currentRound?.round === round ? currentRound.events[batch] : undefined,
    async endFold(round) {
      if (currentRound?.round === round) currentRound = undefined
    },
    read: async (days) => days.map(({ key, day }) => daysByKey.get(key)?.get(day)?.counts),
    async write(step, rows) {
      for (const { key, day, counts } of rows) {
        const days = daysByKey.getOrInsertComputed(key, () => new Map())
        if ((days.get(day)?.step ?? -1) < step) days.set(day, { counts, step })
      }
    },
    async range(keys, from, to) {
      const rows: DayRow[] = []
      for (const key of keys) {
        for (const [day, { counts }] of daysByKey.get(key) ?? []) {
          if (day >= from && day <= to) rows.push({ key, day, counts })
        }
      }
      return rows
    },
    async dropBefore(month) {
      for (const days of daysByKey.values()) {
        for (const day of days.keys()) if (monthOf(day) < month) days.delete(day)
      }
    },
  }
}
