import { firstDayOf } from '@surehop/core'
import type { Connection } from './connection.ts'

const DDL_TIMEOUT_MS = 2_000
const CHECK_VIOLATION = '23514'

interface DayPartitions {
  ensure(month: number): Promise<void>
  dropBefore(month: number): Promise<void>
}

function getPartitionName(month: number): string {
  return `click_days_${1970 + Math.floor(month / 12)}_${String((month % 12) + 1).padStart(2, '0')}`
}

/** A month's rows are a partition, so that retention drops a table and never deletes row by row. */
export function createDayPartitions({
  schema,
  options,
  query,
  transaction,
}: Connection): DayPartitions {
  const ensuredMonths = new Set<number>()
  async function listPartitions(): Promise<string[]> {
    const list = `SELECT tablename::text FROM pg_catalog.pg_tables WHERE schemaname = $1 AND tablename ~ '^click_days_\\d{4}_\\d\\d$'`
    return (await query<[string]>(list, [options.schema])).rows.flat()
  }
  const runDdl = (statement: string): Promise<unknown> =>
    transaction((run) => run(`LOCK ONLY ${schema}.click_days; ${statement}`), DDL_TIMEOUT_MS)

  return {
    async ensure(month) {
      if (ensuredMonths.has(month) || !options.migrate) return
      const name = getPartitionName(month)
      if (!(await listPartitions()).includes(name)) {
        const bounds = `FROM (${firstDayOf(month)}) TO (${firstDayOf(month + 1)})`
        // Postgres raises a check violation if an instance with `migrate: false` has written this
        // month's rows to the default partition. The month then stays in that partition.
        await runDdl(
          `CREATE TABLE IF NOT EXISTS ${schema}.${name} PARTITION OF ${schema}.click_days FOR VALUES ${bounds} WITH (fillfactor = 70)`,
        ).catch((error: unknown) => {
          if (Object(error).code !== CHECK_VIOLATION) throw error
        })
      }
      ensuredMonths.add(month)
    },
    async dropBefore(month) {
      const expiredPartitions = options.migrate
        ? (await listPartitions()).filter((name) => name < getPartitionName(month))
        : []
      for (const name of expiredPartitions) await runDdl(`DROP TABLE IF EXISTS ${schema}.${name}`)
      const deleteRemaining = `
        DELETE FROM ${schema}.click_days WHERE day < $1
        AND (key, day) IN (SELECT key, day FROM ${schema}.click_days WHERE day < $1 LIMIT 5000)`
      for (let hasMore = true; hasMore;) {
        hasMore = Boolean((await query(deleteRemaining, [firstDayOf(month)])).rowCount)
      }
    },
  }
}
