import { SurehopError } from '../runtime/errors.ts'
import type { ListCursor } from './listing.ts'

export function encodeCursor({ createdAt, id }: ListCursor): string {
  return Buffer.from(`${createdAt}.${id}`).toString('base64url')
}

export function decodeCursor(cursor: string): ListCursor {
  const text = Buffer.from(cursor, 'base64url').toString()
  const [, time, id] = /^(-?\d{1,15})\.([\w-]+)$/.exec(text) ?? []
  if (time && id) return { createdAt: Number(time), id }
  throw new SurehopError('invalid-request', 'cursor: must be the nextCursor of an earlier page')
}

/** Reads `limit + 1` rows, to determine whether there is a next page. */
export async function readPage<Row extends ListCursor>(
  { limit, cursor }: { limit: number; cursor?: string | null },
  readRows: (range: { limit: number; after: ListCursor | undefined }) => Promise<Row[]>,
): Promise<{ rows: Row[]; nextCursor: string | null }> {
  const rows = await readRows({
    limit: limit + 1,
    after: cursor ? decodeCursor(cursor) : undefined,
  })
  const lastRow = rows.length > limit ? rows[limit - 1] : undefined
  return { rows: rows.slice(0, limit), nextCursor: lastRow ? encodeCursor(lastRow) : null }
}
