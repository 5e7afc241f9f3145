import { SurehopError } from '@surehop/core'
import type { Connection } from './connection.ts'

/** Up to this count, lookups and writes cost about the same as on an unpartitioned table. */
export const DEFAULT_PARTITIONS = 8

/** Throws if `options.partitions` is set and differs from the schema's partition count. */
export async function checkPartitions({ schema, options, query }: Connection): Promise<void> {
  if (options.partitions === undefined) return
  const count = 'SELECT count(*) FROM pg_catalog.pg_inherits WHERE inhparent = $1::regclass'
  const { rows } = await query<[number]>(count, [`${schema}.links`])
  const stored = rows[0]?.[0]
  if (stored === options.partitions) return
  const message = `partitions: the schema ${schema} has ${stored}, not ${options.partitions}. The number is fixed when a schema is created. Omit the option, or export the links and import them into a new schema.`
  throw new SurehopError('invalid-option', message)
}
