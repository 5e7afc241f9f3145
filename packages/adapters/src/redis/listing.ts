import {
  ALIKE_LIMIT,
  type LinkRecord,
  type Listing,
  type ListQuery,
  type Store,
} from '@surehop/core'
import { matchesQuery } from '@surehop/core/storage/listing.ts'
import type { Connection } from './connection.ts'
import { getLexRange, parseEntry, TERMS, toExpirySortKey, toSortKey } from './index-entries.ts'
import { PARTITION_COUNT } from './keyspace.ts'
import { createRecordLoader } from './record-loader.ts'
import { defineScript } from './script.ts'

const MAX_CHUNK = 128
const SEARCH_TIMEOUT_MS = 10_000

/** For each index, the newest members of every range. */
const READ_NEWEST = defineScript(`
  local found = {}
  for k, index in ipairs(KEYS) do
    local members = {}
    for i = 2, #ARGV, 2 do
      for _, member in ipairs(redis.call('ZREVRANGEBYLEX', index, ARGV[i], ARGV[i + 1], 'LIMIT', 0, ARGV[1])) do
        members[#members + 1] = member
      end
    end
    found[k] = members
  end
  return found`)

type Entry = ReturnType<typeof parseEntry>

const compareNewestFirst = (a: Entry, b: Entry): number => (a.sortKey < b.sortKey ? 1 : -1)

function getIndexTerm({ tag, owner }: ListQuery): string {
  if (tag !== undefined) return TERMS.tag(tag)
  return owner === undefined ? TERMS.all : TERMS.owner(owner)
}

export function createRedisListing(redis: Connection, get: Store['get']): Listing {
  const indexes = redis.keys.getAllPartitionKeys('index')
  const loadRecords = createRecordLoader(redis, get)

  async function loadLinks(entries: Entry[]): Promise<LinkRecord[]> {
    return (await get(entries.map((entry) => entry.key))).filter((link) => link !== undefined)
  }

  /** Merges one chunk of each index, down to the sort key above which no entry can be missing. */
  async function readNextEntries(
    term: string,
    before: string | undefined,
    chunk: number,
  ): Promise<Entry[]> {
    const readIndex = (index: string): Promise<string[]> =>
      redis.call('zrevrangebylex', [index, ...getLexRange(term, before), 'LIMIT', 0, chunk])
    const chunks = (await Promise.all(indexes.map(readIndex))).map((members) =>
      members.map(parseEntry),
    )
    const lowerBound =
      chunks
        .map((entries) => entries[chunk - 1]?.sortKey ?? '')
        .sort()
        .at(-1) ?? ''
    return chunks
      .flat()
      .filter((entry) => entry.sortKey >= lowerBound)
      .sort(compareNewestFirst)
  }

  /** Scans the links of `term` until `limit` have matched, or the scan passes `bounds.end`. */
  async function collectLinks(
    term: string,
    bounds: { before?: string; end?: string },
    limit: number,
    matches: (link: LinkRecord) => boolean,
  ): Promise<LinkRecord[]> {
    const deadline = performance.now() + SEARCH_TIMEOUT_MS
    const found: LinkRecord[] = []
    let { before, end = '' } = bounds
    for (let chunk = Math.ceil(limit / PARTITION_COUNT) + 4; found.length < limit; chunk *= 2) {
      if (performance.now() > deadline)
        throw new Error(`The search timed out after ${SEARCH_TIMEOUT_MS} ms.`)
      chunk = Math.min(chunk, MAX_CHUNK)
      const entries = (await readNextEntries(term, before, chunk)).filter(
        ({ sortKey: index }) => index >= end,
      )
      if (entries.length === 0) break
      // Usually every entry matches, so the first round loads no more than `limit`.
      if (before === bounds.before) entries.splice(limit)
      for await (const links of loadRecords(entries.map(({ key }) => key))) {
        for (const link of links) {
          if (link && matches(link) && found.push(link) === limit) return found
        }
      }
      before = entries.at(-1)?.sortKey
    }
    return found
  }

  return {
    list: (query) =>
      collectLinks(
        getIndexTerm(query),
        { before: query.after && toSortKey(query.after) },
        query.limit,
        (link) => matchesQuery(link, query),
      ),

    // Live links first, so that a link deleted during the scan is found among the deleted.
    async everything(after, limit) {
      const collectPage = (deleted: boolean): Promise<LinkRecord[]> =>
        collectLinks(
          deleted ? TERMS.deleted : TERMS.all,
          { before: after?.deleted === deleted ? toSortKey(after) : undefined },
          limit,
          (link) => link.deleted === deleted,
        )
      const live = after?.deleted ? [] : await collectPage(false)
      return live.length > 0 ? live : collectPage(true)
    },

    expiring({ after, until, limit }) {
      const bounds = {
        before: after && toExpirySortKey(after),
        end: toExpirySortKey({ expiresAt: until + 1, id: '' }),
      }
      return collectLinks(
        TERMS.expiry,
        bounds,
        limit,
        ({ expiresAt }) => expiresAt !== null && expiresAt <= until,
      )
    },

    async alike(fingerprints) {
      const terms = fingerprints.map(TERMS.fingerprint)
      const entries = new Map<string, Entry[]>(terms.map((term) => [term, []]))
      const args = [ALIKE_LIMIT, ...[...entries.keys()].flatMap((term) => getLexRange(term))]
      const found = await redis.runEach(READ_NEWEST, indexes, {
        getKey: (index) => index,
        buildInput: (batch) => ({ keys: [...batch], args }),
        parseReply: (members: string[][]) => members,
      })
      for (const entry of found.flat().map(parseEntry).sort(compareNewestFirst)) {
        entries.get(entry.term)?.push(entry)
      }
      return Promise.all(
        terms.map((term) => loadLinks(entries.get(term)?.slice(0, ALIKE_LIMIT) ?? [])),
      )
    },
  }
}
