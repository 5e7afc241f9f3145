import { type DayStore, FOLD_BATCHES, FOLD_LEASE_MS, monthOf } from '@surehop/core'
import type { Connection } from './connection.ts'
import { createDayPartitions } from './day-partitions.ts'
import { alignRows, toColumns } from './rows.ts'

type Row = [key: string, day: number, counts: string]

export function createPostgresDays(db: Connection): DayStore {
  const { schema, query, scan, transaction } = db
  const months = createDayPartitions(db)
  const selectPending = `SELECT FROM ${schema}.click_inbox LIMIT 1`
  // Ids become visible out of order, so a round marks its batches and does not name a range of them.
  const take = `
    WITH taken AS (
      UPDATE ${schema}.click_fold SET round = round + (taken_at IS NULL)::int, taken_at = $1
      WHERE CASE WHEN taken_at IS NULL THEN EXISTS (SELECT FROM ${schema}.click_inbox) ELSE $1 - taken_at >= ${FOLD_LEASE_MS} END
      RETURNING round
    )
    SELECT round, EXISTS (SELECT FROM ${schema}.click_inbox AS inbox WHERE inbox.round = taken.round) FROM taken`
  const mark = `
    UPDATE ${schema}.click_inbox SET round = $1
    WHERE id IN (SELECT id FROM ${schema}.click_inbox ORDER BY id LIMIT ${FOLD_BATCHES})`
  const count = `SELECT count(*) FROM ${schema}.click_inbox WHERE round = $1`
  const events = `SELECT events FROM ${schema}.click_inbox WHERE round = $1 ORDER BY id LIMIT 1 OFFSET $2`
  const end = `
    WITH ended AS (UPDATE ${schema}.click_fold SET taken_at = NULL WHERE round = $1 RETURNING round)
    DELETE FROM ${schema}.click_inbox WHERE round = (SELECT round FROM ended)`
  const select = `
    SELECT key, day, counts FROM ${schema}.click_days
    WHERE key = ANY ($1) AND day = ANY ($2)`
  const range = `
    SELECT key, day, counts FROM ${schema}.click_days
    WHERE key = ANY ($1) AND day BETWEEN $2 AND $3`
  const put = `
    INSERT INTO ${schema}.click_days AS stored (key, day, counts, round)
    SELECT *, $4::bigint FROM unnest($1::text[], $2::int[], $3::text[]) AS incoming (key, day) ORDER BY key COLLATE "C", day
    ON CONFLICT (key, day) DO UPDATE SET counts = excluded.counts, round = $4 WHERE stored.round < $4`

  return {
    async beginFold(now) {
      if ((await query(selectPending)).rowCount === 0) return undefined
      const round = await transaction(async (run) => {
        const [roundNumber, resumed] = (await run<[number, boolean]>(take, [now])).rows[0] ?? []
        if (roundNumber === undefined || resumed) return roundNumber
        // Another instance may have aggregated every batch since `selectPending` ran.
        if ((await run(mark, [roundNumber])).rowCount) return roundNumber
        await run(end, [roundNumber])
        return undefined
      })
      if (round === undefined) return undefined
      const [batches = 0] = (await query<[number]>(count, [round])).rows[0] ?? []
      return { round, batches }
    },
    eventsOf: async (round, batch) => (await query<[string]>(events, [round, batch])).rows[0]?.[0],
    endFold: async (round) => void (await query(end, [round])),
    async read(ids) {
      const keys = ids.map(({ key }) => key)
      const days = new Set(ids.map(({ day }) => day))
      const { rows } = await query<Row>(select, [keys, [...days]])
      const rowKeys = ids.map(({ key, day }) => `${day} ${key}`)
      return alignRows(rowKeys, rows, ([key, day]) => `${day} ${key}`).map((row) => row?.[2])
    },
    async write(step, rows) {
      for (const day of new Set(rows.map((row) => row.day))) await months.ensure(monthOf(day))
      const input = rows.map(({ key, day, counts }) => [key, day, counts])
      await query(put, [...toColumns(input, 3), step])
    },
    async range(keys, from, to) {
      const { rows } = await scan<Row>(range, [keys, from, to])
      return rows.map(([key, day, counts]) => ({ key, day, counts }))
    },
    dropBefore: months.dropBefore,
  }
}
