import type { Slots, Swap, SwapResult } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { createPruneThrottle } from '../common/retention.ts'
import type { Connection } from './connection.ts'

interface SlotTable {
  get(name: string, now: number): string | undefined
  put(name: string, value: string, expiresAt: number | null): void
  delete(name: string): void
  /** Call on each write. Periodically deletes expired rows. */
  prune(written: number, now: number): void
}

export interface SlotWrites {
  swapSlots(swaps: readonly Swap[], now: number): SwapResult[]
}

export function createSlotTable(db: Database): SlotTable {
  const select = db
    .prepare<[string, number], string>(
      'SELECT value FROM slots WHERE name = ? AND (expires_at IS NULL OR expires_at > ?)',
    )
    .pluck()
  const put = db.prepare('INSERT OR REPLACE INTO slots VALUES (?, ?, ?)')
  const remove = db.prepare('DELETE FROM slots WHERE name = ?')
  const prune = db.prepare(
    'DELETE FROM slots WHERE name IN (SELECT name FROM slots WHERE expires_at <= ? LIMIT ?)',
  )
  const rowsToPrune = createPruneThrottle()
  return {
    get: (name, now) => select.get(name, now),
    put: (name, value, expiresAt) => void put.run(name, value, expiresAt),
    delete: (name) => void remove.run(name),
    prune(written, now) {
      const rows = rowsToPrune(written, now)
      if (rows > 0) prune.run(now, rows)
    },
  }
}

export function prepareSlotWrites(db: Database): SlotWrites {
  const table = createSlotTable(db)
  return {
    swapSlots(swaps, now) {
      table.prune(swaps.length, now)
      return swaps.map(({ name, expected, value, expiresAt }) => {
        const stored = table.get(name, now)
        if (stored !== expected) return { swapped: false, value: stored }
        if (expiresAt !== null && expiresAt <= now) table.delete(name)
        else table.put(name, value, expiresAt)
        return { swapped: true, value }
      })
    },
  }
}

export function createSqliteSlots({ writer }: Connection<SlotWrites>): Slots {
  return { swap: (swaps, now) => writer.swapSlots(swaps, now) }
}
