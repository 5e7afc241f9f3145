import { hashText } from '../runtime/digest.ts'
import { compactSettings, type LinkRecord } from './link-record.ts'

/** A link's sort key in a listing. Equal times are ordered by the bytes of `id`. */
export type ListCursor = Pick<LinkRecord, 'createdAt' | 'id'>

/** A link must match every filter that is set. */
export interface ListQuery {
  limit: number
  /** Only links that sort after this cursor, which are the older ones. */
  after?: ListCursor
  owner?: string
  tag?: string
  /** A lower-case substring to match case-insensitively in the key, title or destination. */
  text?: string
}

export interface ExpiryCursor {
  expiresAt: number
  id: string
}

export interface ExpiryQuery {
  limit: number
  after?: ExpiryCursor
  /** Only links that expire at or before this time. */
  until: number
}

export interface Listing {
  /**
   * Returns up to `limit` records that follow `after`, including deleted ones, in any stable order.
   * Returns an empty array after the last record.
   */
  everything(after: LinkRecord | undefined, limit: number): Promise<LinkRecord[]>
  /** Returns links that have an expiry, by ascending `expiresAt` and then by the bytes of `id`. */
  expiring(query: ExpiryQuery): Promise<LinkRecord[]>
  /** Returns the non-deleted links that match `query`, newest first. */
  list(query: ListQuery): Promise<LinkRecord[]>
  /**
   * For each of `fingerprints`, in order, returns the newest non-deleted links whose
   * `fingerprintOf` equals it, at most `ALIKE_LIMIT`.
   */
  alike(fingerprints: readonly number[]): Promise<LinkRecord[][]>
}

export const ALIKE_LIMIT = 20

/**
 * Returns a 48-bit hash that is equal for links that `reuse` treats as equivalent. Stores index it
 * instead of the destination, which can be too long for an index. Changing it requires a migration.
 */
export function fingerprintOf(
  link: Pick<LinkRecord, 'owner' | 'url' | 'expiresAt' | 'settings'>,
): number {
  const otherFields = `${link.owner} ${link.expiresAt === null} ${JSON.stringify(compactSettings(link.settings))}`
  return (hashText(link.url) >>> 0) * 0x10000 + (hashText(otherFields) & 0xffff)
}

export function compareNewestFirst(a: ListCursor, b: ListCursor): number {
  if (a.createdAt !== b.createdAt) return b.createdAt - a.createdAt
  return Number(a.id < b.id) - Number(a.id > b.id)
}

/**
 * Returns the key and title in lower case, for searching. They are converted here because databases
 * differ in their case folding of non-ASCII text. Destinations are always ASCII.
 */
export function getSearchText(link: LinkRecord): string {
  return `${link.key}\n${link.settings.title ?? ''}`.toLowerCase()
}

/** Evaluates the filters of `query`, for stores that filter in the process. */
export function matchesQuery(link: LinkRecord, query: ListQuery): boolean {
  const { after, owner, tag, text } = query
  if (link.deleted || (after && compareNewestFirst(after, link) >= 0)) return false
  if (owner !== undefined && link.owner !== owner) return false
  if (tag !== undefined && !link.settings.tags?.includes(tag)) return false
  return !text || getSearchText(link).includes(text) || link.url.toLowerCase().includes(text)
}
