import { fingerprintOf, type LinkRecord } from '@surehop/core'
import { getSearchText } from '@surehop/core/storage/listing.ts'

/** The columns that make up a record, in the order of a `LinkRow`. */
export const LINK_COLUMNS =
  'key, id, version, owner, url, created_at, expires_at, ignores_case, deleted, settings'

/** With the two columns that exist only to be searched. */
export const WRITTEN_COLUMNS = `${LINK_COLUMNS}, fingerprint, search`

export type LinkRow = [
  key: string,
  id: string,
  version: number,
  owner: string,
  url: string,
  createdAt: number,
  expiresAt: number | null,
  ignoresCase: number | boolean,
  deleted: number | boolean,
  settings: string | null,
]

export function toLinkRow(link: LinkRecord): LinkRow {
  const settings = JSON.stringify(link.settings)
  return [
    link.key,
    link.id,
    link.version,
    link.owner,
    link.url,
    link.createdAt,
    link.expiresAt,
    Number(link.ignoresCase),
    Number(link.deleted),
    settings === '{}' ? null : settings,
  ]
}

export function toWrittenRow(link: LinkRecord): [...LinkRow, fingerprint: number, search: string] {
  return [...toLinkRow(link), fingerprintOf(link), getSearchText(link)]
}

export function toLinkRecord(row: LinkRow): LinkRecord {
  return {
    key: row[0],
    id: row[1],
    version: row[2],
    owner: row[3],
    url: row[4],
    createdAt: row[5],
    expiresAt: row[6],
    ignoresCase: Boolean(row[7]),
    deleted: Boolean(row[8]),
    settings: row[9] === null ? {} : JSON.parse(row[9]),
  }
}
