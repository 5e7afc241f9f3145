import type { ClickSink, LinkClicks } from '@surehop/core'
import { WRITER_RETENTION_MS } from '../common/retention.ts'
import type { Connection } from './connection.ts'
import { createPostgresDays } from './days.ts'
import { prepareStatement } from './prepared.ts'
import { alignRows, toColumns } from './rows.ts'

function toClickColumns(links: readonly LinkClicks[]): unknown[][] {
  return toColumns(
    links.map(({ key, clicks, botClicks }) => [key, clicks, botClicks]),
    3,
  )
}

export function createPostgresClicks(db: Connection): ClickSink {
  const { schema, query } = db
  const add = `
    WITH advanced AS (
      INSERT INTO ${schema}.click_writers AS stored VALUES ($1, $2)
      ON CONFLICT (writer) DO UPDATE SET sequence = $2, written_at = now() WHERE stored.sequence < $2
      RETURNING 1
    ),
    enqueued AS (INSERT INTO ${schema}.click_inbox (events) SELECT $6 FROM advanced WHERE $6::text IS NOT NULL)
    INSERT INTO ${schema}.click_totals AS stored
    SELECT * FROM unnest($3::text[], $4::bigint[], $5::bigint[]) AS incoming (key)
    WHERE EXISTS (SELECT FROM advanced) ORDER BY key COLLATE "C"
    ON CONFLICT (key) DO UPDATE
    SET clicks = stored.clicks + excluded.clicks, bot_clicks = stored.bot_clicks + excluded.bot_clicks`
  const raise = `
    INSERT INTO ${schema}.click_totals AS stored
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS incoming (key) ORDER BY key COLLATE "C"
    ON CONFLICT (key) DO UPDATE
    SET clicks = greatest(stored.clicks, excluded.clicks), bot_clicks = greatest(stored.bot_clicks, excluded.bot_clicks)`
  const deleteStaleWriters = `DELETE FROM ${schema}.click_writers WHERE written_at < now() - interval '${WRITER_RETENTION_MS} ms'`
  const select = prepareStatement(
    `SELECT key, clicks, bot_clicks FROM ${schema}.find_click_totals($1)`,
  )

  return {
    days: createPostgresDays(db),
    async write({ writer, sequence, links, events }) {
      // Only a new writer adds a row, so stale rows are deleted at that point.
      if (sequence === 1) await query(deleteStaleWriters)
      await query(add, [writer, sequence, ...toClickColumns(links), events])
    },
    raise: async (links) => void (await query(raise, toClickColumns(links))),
    async delete(keys) {
      // Rows are locked in the order in which a flush locks them, so the two cannot deadlock.
      for (const table of ['click_totals', 'click_days']) {
        const lock = `SELECT key FROM ${schema}.${table} WHERE key = ANY ($1) ORDER BY key FOR UPDATE`
        await query(`DELETE FROM ${schema}.${table} WHERE key = ANY (ARRAY(${lock}))`, [keys])
      }
    },
    async totals(keys) {
      const { rows } = await query<[string, number, number]>(select, [keys])
      return alignRows(keys, rows, (row) => row[0]).map((row) => ({
        clicks: row?.[1] ?? 0,
        botClicks: row?.[2] ?? 0,
      }))
    },
  }
}
