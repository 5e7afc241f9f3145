import type { ExpiryQuery, LinkRecord, ListQuery } from '@surehop/core'
import { LINK_COLUMNS } from './link-rows.ts'

export interface Statement {
  sql: string
  values: unknown[]
}

export interface ListDialect {
  /** What table names start with. */
  prefix: string
  /** Joins `link_tags` to `links`, and keeps that order. */
  taggedLinks: string
  placeholder(number: number): string
  /** An operator like LIKE that ignores the case of ASCII letters. */
  caseInsensitiveLike: string
}

/** One page by keyset, read from an index that is already in the list's order. */
export function buildListStatement(query: ListQuery, dialect: ListDialect): Statement {
  const { owner, tag, text, after, limit } = query
  const values: unknown[] = []
  const bind = (value: unknown): string => dialect.placeholder(values.push(value))
  const ordered = tag === undefined ? 'links' : 'link_tags'

  const conditions = ['NOT deleted']
  if (tag !== undefined) conditions.push(`tag = ${bind(tag)}`)
  if (owner !== undefined) conditions.push(`owner = ${bind(owner)}`)
  if (after) {
    conditions.push(
      `(${ordered}.created_at, ${ordered}.id) < (${bind(after.createdAt)}, ${bind(after.id)})`,
    )
  }
  if (text) {
    const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`
    const inUrl = `url ${dialect.caseInsensitiveLike} ${bind(pattern)} ESCAPE '!'`
    conditions.push(`(${inUrl} OR search LIKE ${bind(pattern)} ESCAPE '!')`)
  }

  const sql = `
    SELECT ${LINK_COLUMNS.replace(/\w+/g, 'links.$&')}
    FROM ${tag === undefined ? `${dialect.prefix}links` : dialect.taggedLinks}
    WHERE ${conditions.join(' AND ')}
    ORDER BY ${ordered}.created_at DESC, ${ordered}.id DESC LIMIT ${bind(limit)}`
  return { sql, values }
}

export function buildExpiringStatement(
  { after, until, limit }: ExpiryQuery,
  { prefix, placeholder }: ListDialect,
): Statement {
  const [time, id, end, count] = [1, 2, 3, 4].map(placeholder)
  const sql = `
    SELECT ${LINK_COLUMNS} FROM ${prefix}links
    WHERE (expires_at, id) > (${time}, ${id}) AND expires_at <= ${end} ORDER BY expires_at, id LIMIT ${count}`
  return { sql, values: [after?.expiresAt ?? -1, after?.id ?? '', until, limit] }
}

export function buildFullScanStatement(
  after: LinkRecord | undefined,
  limit: number,
  { prefix, placeholder }: ListDialect,
): Statement {
  const sql = `SELECT ${LINK_COLUMNS} FROM ${prefix}links WHERE key > ${placeholder(1)} ORDER BY key LIMIT ${placeholder(2)}`
  return { sql, values: [after?.key ?? '', limit] }
}
