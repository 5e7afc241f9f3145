import {
  ALIKE_LIMIT,
  type ExpiryQuery,
  type LinkRecord,
  type Listing,
  type ListQuery,
} from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { LINK_COLUMNS, type LinkRow, toLinkRecord } from '../common/link-rows.ts'
import {
  buildExpiringStatement,
  buildFullScanStatement,
  buildListStatement,
  type ListDialect,
  type Statement,
} from '../common/list-query.ts'
import { type Connection, wrapMainThreadRead } from './connection.ts'

const DIALECT: ListDialect = {
  prefix: '',
  // To SQLite's planner, CROSS means "in this order".
  taggedLinks: 'link_tags CROSS JOIN links USING (key)',
  placeholder: () => '?',
  caseInsensitiveLike: 'LIKE',
}

export interface ListScans {
  listLinks(query: ListQuery): LinkRecord[]
  listExpiringLinks(query: ExpiryQuery): LinkRecord[]
  listAllLinks(after: LinkRecord | undefined, limit: number): LinkRecord[]
}

export function prepareListScans(db: Database): ListScans {
  const read = ({ sql, values }: Statement): LinkRecord[] =>
    db.prepare<unknown[], LinkRow>(sql).raw().all(values).map(toLinkRecord)
  return {
    listLinks: (query) => read(buildListStatement(query, DIALECT)),
    listAllLinks: (after, limit) => read(buildFullScanStatement(after, limit, DIALECT)),
    listExpiringLinks: (query) => read(buildExpiringStatement(query, DIALECT)),
  }
}

export function createSqliteListing({ db, scanner }: Connection<unknown, ListScans>): Listing {
  const selectAlike = db
    .prepare<[number], LinkRow>(
      `SELECT ${LINK_COLUMNS} FROM links WHERE fingerprint = ? AND NOT deleted
       ORDER BY created_at DESC LIMIT ${ALIKE_LIMIT}`,
    )
    .raw()
  return {
    list: (query) => scanner.listLinks(query),
    everything: (after, limit) => scanner.listAllLinks(after, limit),
    expiring: (query) => scanner.listExpiringLinks(query),
    alike: wrapMainThreadRead((fingerprints) =>
      fingerprints.map((fingerprint) => selectAlike.all(fingerprint).map(toLinkRecord)),
    ),
  }
}
