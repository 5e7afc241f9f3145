import { ALIKE_LIMIT, type LinkRecord, type Listing } from '@surehop/core'
import { LINK_COLUMNS, type LinkRow, toLinkRecord } from '../common/link-rows.ts'
import {
  buildExpiringStatement,
  buildFullScanStatement,
  buildListStatement,
  type ListDialect,
  type Statement,
} from '../common/list-query.ts'
import type { Connection } from './connection.ts'

export function createPostgresListing({ schema, query, scan }: Connection): Listing {
  const dialect: ListDialect = {
    prefix: `${schema}.`,
    // Autovacuum keeps no statistics on a partitioned table as a whole, so a join is not left to the planner.
    taggedLinks: `${schema}.link_tags, LATERAL (
      SELECT * FROM ${schema}.links WHERE key = link_tags.key LIMIT 1
    ) AS links`,
    placeholder: (number) => `$${number}`,
    caseInsensitiveLike: 'ILIKE',
  }
  const selectAlike = `
    SELECT ordinal, found.* FROM unnest($1::bigint[]) WITH ORDINALITY AS incoming (requested, ordinal),
    LATERAL (
      SELECT ${LINK_COLUMNS} FROM ${schema}.links WHERE fingerprint = requested AND NOT deleted
      ORDER BY created_at DESC LIMIT ${ALIKE_LIMIT}
    ) AS found`

  const read = async ({ sql, values }: Statement): Promise<LinkRecord[]> =>
    (await scan<LinkRow>(sql, values)).rows.map(toLinkRecord)

  return {
    list: (listQuery) => read(buildListStatement(listQuery, dialect)),
    everything: (after, limit) => read(buildFullScanStatement(after, limit, dialect)),
    expiring: (listQuery) => read(buildExpiringStatement(listQuery, dialect)),
    async alike(fingerprints) {
      const found = fingerprints.map((): LinkRecord[] => [])
      const { rows } = await query<[number, ...LinkRow]>(selectAlike, [fingerprints])
      for (const [ordinal, ...row] of rows) found[ordinal - 1]?.push(toLinkRecord(row))
      return found
    },
  }
}
