import { decodeCursor, encodeCursor } from '../storage/cursor.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { ListCursor } from '../storage/listing.ts'
import { estimateLength, paginate } from './paginate.ts'

/** A page of very long links has fewer than `limit`. 1,000 links of 4,000 characters still fit. */
const MAX_PAGE_LENGTH = 4_200_000

/** As `readPage`, in several reads of the store, and bounded in size too. */
export async function readLinkPage(
  { limit, cursor }: { limit: number; cursor?: string | null },
  read: (range: { limit: number; after: ListCursor | undefined }) => Promise<LinkRecord[]>,
): Promise<{ rows: LinkRecord[]; nextCursor: string | null }> {
  const start = cursor ? decodeCursor(cursor) : undefined
  const pages = paginate((after, size) => read({ after: after ?? start, limit: size }), limit + 1)
  const rows: LinkRecord[] = []
  let length = 0
  for await (const { records, isFull } of pages) {
    for (const record of records) {
      length += estimateLength(record)
      const last = rows.at(-1)
      if (last && (rows.length === limit || length > MAX_PAGE_LENGTH)) {
        return { rows, nextCursor: encodeCursor(last) }
      }
      rows.push(record)
    }
    if (!isFull) break
  }
  return { rows, nextCursor: null }
}
