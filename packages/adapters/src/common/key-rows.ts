import type { KeyRecord } from '@surehop/core'

export const KEY_COLUMNS = 'id, hash, owner, name, scopes, created_at, revoked'

export type KeyRow = [
  id: string,
  hash: string,
  owner: string,
  name: string | null,
  scopes: string,
  createdAt: number,
  revoked: number | boolean,
]

export function toKeyRow(key: KeyRecord): KeyRow {
  const { id, hash, owner, name, scopes, createdAt, revoked } = key
  return [id, hash, owner, name, JSON.stringify(scopes), createdAt, Number(revoked)]
}

export function toKeyRecord(row: KeyRow): KeyRecord {
  const [id, hash, owner, name, scopes, createdAt, revoked] = row
  return { id, hash, owner, name, scopes: JSON.parse(scopes), createdAt, revoked: Boolean(revoked) }
}
