import type { ClickBatch, ClickCounts, ClickSink, LinkClicks } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { WRITER_RETENTION_MS } from '../common/retention.ts'
import { type Connection, createBatchReader } from './connection.ts'
import type { DayScans, DayWrites } from './days.ts'
import { createSqliteDays } from './days.ts'

/**
 * A batch whose links are grouped by their counts, with each group's keys as JSON. Most links have one
 * click or two, so there is little to copy to the writing thread, and few statements to run there.
 */
interface GroupedBatch extends Omit<ClickBatch, 'links'> {
  groups: (ClickCounts & { keys: string })[]
}

function groupBatch({ links, ...batch }: ClickBatch): GroupedBatch {
  const groups: GroupedBatch['groups'] = []
  for (const [botClicks, botGroup] of Map.groupBy(links, (link) => link.botClicks)) {
    for (const [clicks, group] of Map.groupBy(botGroup, (link) => link.clicks)) {
      groups.push({ clicks, botClicks, keys: JSON.stringify(group.map(({ key }) => key)) })
    }
  }
  return { ...batch, groups }
}

export interface ClickWrites {
  addClicks(batch: GroupedBatch): void
  raiseClicks(links: readonly LinkClicks[]): void
  deleteClicks(keys: readonly string[]): void
}

export function prepareClickWrites(db: Database): ClickWrites {
  const advance = db.prepare(
    `INSERT INTO click_writers VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET sequence = excluded.sequence, written_at = excluded.written_at
     WHERE excluded.sequence > sequence`,
  )
  const deleteStaleWriters = db.prepare('DELETE FROM click_writers WHERE written_at < ?')
  const add = db.prepare(
    `INSERT INTO click_totals SELECT value, $clicks, $botClicks FROM json_each($keys) ORDER BY value
     ON CONFLICT DO UPDATE
     SET clicks = clicks + excluded.clicks, bot_clicks = bot_clicks + excluded.bot_clicks`,
  )
  const appendEvents = db.prepare('INSERT INTO click_inbox (events) VALUES (?)')
  const raise = db.prepare(
    `INSERT INTO click_totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE
     SET clicks = max(clicks, excluded.clicks), bot_clicks = max(bot_clicks, excluded.bot_clicks)`,
  )
  const deleteTotals = db.prepare(
    'DELETE FROM click_totals WHERE key IN (SELECT value FROM json_each(?))',
  )
  // The month leads the primary key, so each month that has rows is probed for the keys.
  const deleteDays = db.prepare(`
    WITH RECURSIVE months (month) AS (
      SELECT min(month) FROM click_days
      UNION ALL SELECT (SELECT min(month) FROM click_days WHERE month > months.month) FROM months WHERE month IS NOT NULL
    )
    DELETE FROM click_days WHERE month IN months AND key IN (SELECT value FROM json_each(?))`)
  return {
    deleteClicks(keys) {
      for (const statement of [deleteTotals, deleteDays]) statement.run(JSON.stringify(keys))
    },
    raiseClicks(links) {
      for (const { key, clicks, botClicks } of links) raise.run(key, clicks, botClicks)
    },
    addClicks({ writer, sequence, groups, events }) {
      const now = Date.now()
      if (advance.run(writer, sequence, now).changes === 0) return
      for (const group of groups) add.run(group)
      if (events) appendEvents.run(events)
      deleteStaleWriters.run(now - WRITER_RETENTION_MS)
    },
  }
}

export function createSqliteClicks(
  connection: Connection<ClickWrites & DayWrites, DayScans>,
): ClickSink {
  const { db, writer } = connection
  const select = db.prepare<[string], ClickCounts>(
    'SELECT clicks, bot_clicks AS botClicks FROM click_totals WHERE key = ?',
  )
  return {
    days: createSqliteDays(connection),
    write: (batch) => writer.addClicks(groupBatch(batch)),
    raise: (links) => writer.raiseClicks(links),
    delete: (keys) => writer.deleteClicks(keys),
    totals: createBatchReader(db, (key) => select.get(key) ?? { clicks: 0, botClicks: 0 }),
  }
}
