import { type Replica, SurehopError } from '@surehop/core'
import type { Pool } from 'pg'
import { LINK_COLUMNS, type LinkRow, toLinkRecord } from '../common/link-rows.ts'
import { parseSequence } from '../common/log-rows.ts'
import type { Connection } from './connection.ts'
import { isUrlOrPool } from './options.ts'
import { createPoolFactory } from './pools.ts'
import { prepareStatement } from './prepared.ts'
import { createQueryRunner } from './queries.ts'
import { alignRows, toArrayLiteral } from './rows.ts'
import { parseUrlParameters } from './url-parameters.ts'

const CONNECTIONS = 2
const TIMEOUT_MS = 2_000

type Row = [...LinkRow, position: string | null]

function createReplica(pool: Pool, schema: string): Replica {
  const query = createQueryRunner(pool, TIMEOUT_MS)
  // One statement, and so one snapshot: replay cannot move on between the rows and the position.
  const select = prepareStatement(`
    SELECT ${LINK_COLUMNS}, (
      SELECT sequence || '.' || stamp FROM ${schema}.changes
      WHERE sequence <= $2 ORDER BY sequence DESC LIMIT 1
    )
    FROM ${schema}.find_links($1)`)
  return {
    async get(keys, known) {
      const keyArray = toArrayLiteral([...new Set(keys)])
      const { rows } = await query<Row>(select, [keyArray, parseSequence(known)])
      const found = alignRows(keys, rows, (row) => row[0])
      const entry = rows[0]?.[10]
      // A replica has a start time of its own, so the primary's incarnation comes from `known`.
      const incarnation = known?.split('@')[1]
      return {
        records: found.map((row) => row && toLinkRecord(row as unknown as LinkRow)),
        position: entry ? `${entry}@${incarnation}` : undefined,
      }
    },
  }
}

function checkTargets(targets: readonly (string | Pool)[], schema: string): void {
  if (!Array.isArray(targets) || !targets.every(isUrlOrPool)) {
    const message = 'replicas: must be a list of postgres:// URLs or pg.Pools'
    throw new SurehopError('invalid-option', message)
  }
  for (const url of targets.filter((target) => typeof target === 'string')) {
    const replicaSchema = parseUrlParameters(url).schema ?? schema
    if (replicaSchema === schema) continue
    const message = `replicas: a URL names the schema "${replicaSchema}", but the store's is "${schema}"`
    throw new SurehopError('invalid-option', message)
  }
}

/** Connects lazily, so an unavailable replica does not prevent start-up. */
export async function openReplicas(
  targets: readonly (string | Pool)[],
  { schema, options }: Connection,
): Promise<{ replicas: Replica[]; close(): Promise<void> }> {
  checkTargets(targets, options.schema)
  const owned: Pool[] = []
  const replicas: Replica[] = []
  for (const target of targets) {
    const pool =
      typeof target === 'string'
        ? (await createPoolFactory(target, 'replica'))(CONNECTIONS, TIMEOUT_MS)
        : target
    if (pool !== target) owned.push(pool)
    replicas.push(createReplica(pool, schema))
  }
  return {
    replicas,
    async close() {
      await Promise.all(owned.splice(0).map((pool) => pool.end()))
    },
  }
}
