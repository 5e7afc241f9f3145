import { ALIKE_LIMIT, fingerprintOf, type LinkRecord, type Listing } from '@surehop/core'
import { compareNewestFirst, matchesQuery } from '@surehop/core/storage/listing.ts'

/** An append-only index of link keys. Entries can be stale, so check each against its record. */
export class LinkIndex {
  /** Each link as it was inserted. Its sort key never changes. */
  readonly #oldestFirst: LinkRecord[] = []
  #sorted = true
  readonly #byFingerprint = new Map<number, string[]>()

  add(link: LinkRecord): void {
    const last = this.#oldestFirst.at(-1)
    if (last && compareNewestFirst(link, last) > 0) this.#sorted = false
    this.#oldestFirst.push(link)
    this.addFingerprint(link)
  }

  addFingerprint(link: LinkRecord): void {
    this.#byFingerprint.getOrInsert(fingerprintOf(link), []).push(link.key)
  }

  findByFingerprint(fingerprint: number): Set<string> {
    return new Set(this.#byFingerprint.get(fingerprint))
  }

  *iterateNewestFirst(): Generator<string> {
    if (!this.#sorted) this.#oldestFirst.sort((a, b) => compareNewestFirst(b, a))
    this.#sorted = true
    for (let i = this.#oldestFirst.length - 1; i >= 0; i--) {
      yield (this.#oldestFirst[i] as LinkRecord).key
    }
  }
}

type Expiring = Pick<LinkRecord, 'expiresAt' | 'id'>

function compareByExpiry(a: Expiring, b: Expiring): number {
  if (a.expiresAt !== b.expiresAt) return (a.expiresAt ?? 0) - (b.expiresAt ?? 0)
  return Number(a.id > b.id) - Number(a.id < b.id)
}

export function createMemoryListing(records: Map<string, LinkRecord>, index: LinkIndex): Listing {
  const getRecord = (key: string): LinkRecord => records.get(key) as LinkRecord
  return {
    async list(query) {
      const found: LinkRecord[] = []
      for (const key of index.iterateNewestFirst()) {
        const link = getRecord(key)
        if (matchesQuery(link, query)) found.push(link)
        if (found.length === query.limit) break
      }
      return found
    },
    async everything(after, limit) {
      const later = [...records.keys()].filter((key) => after === undefined || key > after.key)
      return later.sort().slice(0, limit).map(getRecord)
    },
    async expiring({ after = { expiresAt: -1, id: '' }, until, limit }) {
      const due: LinkRecord[] = []
      for (const link of records.values()) {
        if (
          link.expiresAt !== null &&
          link.expiresAt <= until &&
          compareByExpiry(after, link) < 0
        ) {
          due.push(link)
        }
      }
      return due.sort(compareByExpiry).slice(0, limit)
    },
    alike: async (fingerprints) =>
      fingerprints.map((fingerprint) =>
        [...index.findByFingerprint(fingerprint)]
          .map(getRecord)
          .filter((link) => !link.deleted && fingerprintOf(link) === fingerprint)
          .sort(compareNewestFirst)
          .slice(0, ALIKE_LIMIT),
      ),
  }
}
