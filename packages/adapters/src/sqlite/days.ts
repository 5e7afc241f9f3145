import {
  type DayId,
  type DayRow,
  type DayStore,
  FOLD_BATCHES,
  FOLD_LEASE_MS,
  type Fold,
  monthOf,
} from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { type Connection, wrapMainThreadRead } from './connection.ts'

/** Columns cross to another thread several times faster than an object for each row. */
interface DayColumns {
  keys: string[]
  days: number[]
}

function toDayColumns(ids: readonly DayId[]): DayColumns {
  return { keys: ids.map(({ key }) => key), days: ids.map(({ day }) => day) }
}

export interface DayScans {
  readDays(ids: DayColumns): (string | undefined)[]
  readEvents(round: number, batch: number): string | undefined
}

export interface DayWrites {
  beginFold(now: number): Fold | undefined
  endFold(round: number): void
  writeDays(step: number, ids: DayColumns, counts: string[]): void
  /** Removes a few thousand rows, and says whether there may be more. */
  dropDaysChunk(beforeMonth: number): boolean
}

// The month leads the key, so that the month being written is compact, and an old one is one range.

export function prepareDayScans(db: Database): DayScans {
  const selectOne = db
    .prepare<[number, string, number], string>(
      'SELECT counts FROM click_days WHERE month = ? AND key = ? AND day = ?',
    )
    .pluck()
  const events = db
    .prepare<[number, number], string>(`
      SELECT events FROM click_inbox WHERE id <= (SELECT through FROM click_fold WHERE round = ?)
      ORDER BY id LIMIT 1 OFFSET ?`)
    .pluck()
  return {
    readDays: db.transaction(({ keys, days }: DayColumns) =>
      days.map((day, i) => selectOne.get(monthOf(day), keys[i] as string, day)),
    ),
    readEvents: (round, batch) => events.get(round, batch),
  }
}

export function prepareDayWrites(db: Database): DayWrites {
  const take = db.prepare<[object], { round: number; through: number }>(`
    UPDATE click_fold SET
      round = round + (through IS NULL), taken_at = $now,
      through = coalesce(through, (SELECT max(id) FROM (SELECT id FROM click_inbox ORDER BY id LIMIT ${FOLD_BATCHES})))
    WHERE CASE WHEN through IS NULL THEN EXISTS (SELECT 1 FROM click_inbox) ELSE $now - taken_at >= ${FOLD_LEASE_MS} END
    RETURNING round, through`)
  const count = db
    .prepare<[number], number>('SELECT count(*) FROM click_inbox WHERE id <= ?')
    .pluck()
  const deleteEvents = db.prepare(
    'DELETE FROM click_inbox WHERE id <= (SELECT through FROM click_fold WHERE round = ?)',
  )
  const release = db.prepare('UPDATE click_fold SET through = NULL WHERE round = ?')
  const put = db.prepare(`
    INSERT INTO click_days VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET round = excluded.round, counts = excluded.counts WHERE round < excluded.round`)
  const drop = db.prepare(
    'DELETE FROM click_days WHERE rowid IN (SELECT rowid FROM click_days WHERE month < ? LIMIT 5000)',
  )
  return {
    beginFold(now) {
      const taken = take.get({ now })
      return taken && { round: taken.round, batches: count.get(taken.through) ?? 0 }
    },
    endFold(round) {
      deleteEvents.run(round)
      release.run(round)
    },
    writeDays(step, { keys, days }, counts) {
      for (const [i, day] of days.entries()) put.run(monthOf(day), keys[i], day, step, counts[i])
    },
    dropDaysChunk: (beforeMonth) => drop.run(beforeMonth).changes > 0,
  }
}

export function createSqliteDays({
  db,
  writer,
  scanner,
}: Connection<DayWrites, DayScans>): DayStore {
  const range = db.prepare<[object], DayRow>(`
    WITH RECURSIVE months (month) AS (
      SELECT min(month) FROM click_days WHERE month >= $first
      UNION ALL SELECT (SELECT min(month) FROM click_days WHERE month > months.month) FROM months WHERE month < $last
    )
    SELECT key, day, counts FROM months CROSS JOIN click_days USING (month) WHERE key = $key AND day BETWEEN $from AND $to`)
  const readRange = db.transaction((keys: readonly string[], from: number, to: number) =>
    keys.flatMap((key) => range.all({ key, from, to, first: monthOf(from), last: monthOf(to) })),
  )
  // Avoids a call to the writer thread when there is nothing to aggregate.
  const selectPending = db.prepare('SELECT 1 FROM click_inbox LIMIT 1')
  const hasPendingEvents = wrapMainThreadRead(() => selectPending.get() !== undefined)
  return {
    beginFold: async (now) => ((await hasPendingEvents()) ? writer.beginFold(now) : undefined),
    eventsOf: (round, batch) => scanner.readEvents(round, batch),
    endFold: (round) => writer.endFold(round),
    read: (days) => scanner.readDays(toDayColumns(days)),
    write(step, rows) {
      const counts = rows.map((row) => row.counts)
      return writer.writeDays(step, toDayColumns(rows), counts)
    },
    range: wrapMainThreadRead(readRange),
    async dropBefore(month) {
      for (let hasMore = true; hasMore;) hasMore = await writer.dropDaysChunk(month)
    },
  }
}
