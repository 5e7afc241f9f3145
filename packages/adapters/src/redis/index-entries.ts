import { fingerprintOf, type LinkRecord } from '@surehop/core'

// A partition has one sorted set for all its indexes. Every score is 0, so that Redis orders it by
// bytes, and a member is "term, time and id, key", separated by NUL.

export const TERMS = {
  all: 'a',
  deleted: 'd',
  expiry: 'e',
  owner: (owner: string): string => `o${owner}`,
  tag: (tag: string): string => `t${tag}`,
  fingerprint: (fingerprint: number): string => `f${fingerprint.toString(36)}`,
}

/** A string that sorts links from oldest to newest. */
export function toSortKey({ createdAt, id }: Pick<LinkRecord, 'createdAt' | 'id'>): string {
  return Math.max(0, createdAt).toString(36).padStart(10, '0') + id
}

const MAX_TIMESTAMP = 36 ** 10 - 1

/** Counts down, so that the earliest expiry sorts last, where every read of an index begins. */
export function toExpirySortKey({ expiresAt, id }: { expiresAt: number; id: string }): string {
  const mirrored = Array.from(id, (character) =>
    String.fromCharCode(0x9f - character.charCodeAt(0)),
  )
  return toSortKey({ createdAt: MAX_TIMESTAMP - expiresAt, id: `${mirrored.join('')}\x7f` })
}

/** The link's index members, one per line. Their fields cannot contain control characters. */
export function buildIndexEntries(link: LinkRecord): string {
  if (link.deleted) return `${TERMS.deleted}\0${toSortKey(link)}\0${link.key}\n`
  const terms = [TERMS.all, TERMS.owner(link.owner), TERMS.fingerprint(fingerprintOf(link))]
  for (const tag of link.settings.tags ?? []) terms.push(TERMS.tag(tag))
  const rest = `\0${toSortKey(link)}\0${link.key}\n`
  const { expiresAt, id } = link
  const expiry =
    expiresAt === null
      ? ''
      : `${TERMS.expiry}\0${toExpirySortKey({ expiresAt, id })}\0${link.key}\n`
  return terms.join(rest) + rest + expiry
}

export function parseEntry(member: string): { term: string; sortKey: string; key: string } {
  const [term = '', sortKey = '', key = ''] = member.split('\0')
  return { term, sortKey, key }
}

/** The bounds for ZREVRANGEBYLEX: a term's members, from just before `before` to the oldest. */
export function getLexRange(term: string, before?: string): [max: string, min: string] {
  return [before === undefined ? `(${term}\x01` : `(${term}\0${before}\0`, `[${term}\0`]
}
