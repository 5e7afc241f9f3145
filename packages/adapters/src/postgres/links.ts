import type { LinkRecord, LinkWrite, Store } from '@surehop/core'
import {
  LINK_COLUMNS,
  type LinkRow,
  toLinkRecord,
  toWrittenRow,
  WRITTEN_COLUMNS,
} from '../common/link-rows.ts'
import { HOLDS_COUNTER_LOCK, withChangeLog } from './changes.ts'
import type { Connection } from './connection.ts'
import { type PreparedStatement, prepareStatement } from './prepared.ts'
import { alignRows, toArrayLiteral, toColumns } from './rows.ts'

const TYPES = 'text text int text text bigint bigint boolean boolean jsonb bigint text'.split(' ')
const INPUT_ROWS = `unnest(${TYPES.map((type, i) => `$${i + 1}::${type}[]`).join(', ')})`
const ONE_ROW = TYPES.map((_, i) => `$${i + 1}`).join(', ')

const EVENTS = `$${TYPES.length + 1}::text[]`

type Statement = [sql: string | PreparedStatement, values: unknown[]]

/** A batch without events runs the plain statement, which does not touch the outbox. */
function buildBatchStatement(
  links: readonly LinkWrite[],
  plain: string | PreparedStatement,
  withEvents: string,
): Statement {
  const values = toColumns(links.map(toWrittenRow), TYPES.length).map(toArrayLiteral)
  if (links.every(({ event }) => event === undefined)) return [plain, values]
  return [withEvents, [...values, links.map(({ event }) => event ?? null)]]
}

export function createPostgresLinks({
  schema,
  query,
}: Connection): Pick<Store, 'insert' | 'get' | 'update'> {
  const select = prepareStatement(`SELECT ${LINK_COLUMNS} FROM ${schema}.find_links($1)`)
  // Two batches that insert the same keys in different orders would deadlock.
  const insert = `
    INSERT INTO ${schema}.links (${WRITTEN_COLUMNS})
    SELECT * FROM ${INPUT_ROWS} AS incoming (${WRITTEN_COLUMNS}) ORDER BY key COLLATE "C"
    ON CONFLICT (key) DO NOTHING`
  const insertMany = prepareStatement(insert)
  const insertOne = prepareStatement(`
    INSERT INTO ${schema}.links (${WRITTEN_COLUMNS}) VALUES (${ONE_ROW}) ON CONFLICT (key) DO NOTHING`)
  const insertWithEvents = `
    WITH inserted AS (${insert} RETURNING key, id),
    enqueued AS (
      INSERT INTO ${schema}.outbox (event)
      SELECT DISTINCT ON (key) event
      FROM inserted JOIN unnest($1::text[], $2::text[], ${EVENTS}) AS incoming (key, id, event) USING (key, id)
      WHERE event IS NOT NULL
    )
    SELECT FROM inserted`
  // The planner prices each probe as if it visited every partition, and would rather scan them all
  // for a batch: 17 ms for 50 of 100,000 links, not 3. Neither condition allows it a hash join.
  const replace = `
     UPDATE ${schema}.links SET (${WRITTEN_COLUMNS}) = (${WRITTEN_COLUMNS.replace(/\w+/g, 'incoming.$&')})
     FROM ${INPUT_ROWS} WITH ORDINALITY AS incoming (${WRITTEN_COLUMNS}, ordinal)
     WHERE ${HOLDS_COUNTER_LOCK} AND links.key = ANY (ARRAY[incoming.key]) AND incoming.version - links.version = 1
     RETURNING links.key, ordinal AS result`
  const update = withChangeLog(schema, replace)
  const updateWithEvents = withChangeLog(schema, replace, [
    `enqueued AS (
       INSERT INTO ${schema}.outbox (event)
       SELECT (${EVENTS})[result] FROM written WHERE (${EVENTS})[result] IS NOT NULL ORDER BY result
     )`,
  ])

  /** A single link without an event skips the arrays and the sort. */
  function buildInsertStatement(links: readonly LinkWrite[]): Statement {
    const single = links.length === 1 ? links[0] : undefined
    if (single && single.event === undefined) return [insertOne, toWrittenRow(single)]
    return buildBatchStatement(links, insertMany, insertWithEvents)
  }

  async function get(keys: readonly string[]): Promise<(LinkRecord | undefined)[]> {
    const { rows } = await query<LinkRow>(select, [toArrayLiteral(keys)])
    return alignRows(keys, rows, (row) => row[0]).map((row) => row && toLinkRecord(row))
  }

  return {
    get,
    async insert(links) {
      const { rowCount } = await query(...buildInsertStatement(links))
      if (rowCount === links.length) return links.map(() => true)
      // A statement cannot see a conflicting row that committed while it ran, so read separately.
      const stored = await get(links.map((link) => link.key))
      return links.map((link, i) => stored[i]?.id === link.id)
    },
    async update(links) {
      const { rows } = await query<[number]>(
        ...buildBatchStatement(links, update, updateWithEvents),
      )
      const applied = new Set(rows.flat())
      return links.map((_, i) => applied.has(i + 1))
    },
  }
}
