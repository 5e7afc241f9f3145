import type { LinkRecord } from '../storage/link-record.ts'

/** A link can have 80 KB, so the number of records in a read follows their size. */
const TARGET_PAGE_LENGTH = 500_000
const FIRST_PAGE_SIZE = 51
const MIN_PAGE_SIZE = 5
const MAX_PAGE_SIZE = 250

/** The characters of a record's text, plus an allowance for its other fields. */
export function estimateLength({ url, settings }: Pick<LinkRecord, 'url' | 'settings'>): number {
  const { fallbackUrl = '', title = '', tags = [] } = settings
  const tagsLength = tags.reduce((sum, tag) => sum + tag.length, 0)
  return 200 + url.length + fallbackUrl.length + title.length + tagsLength
}

/** Reads consecutive pages, each bounded in size, until one is empty or `maxRecords` were read. */
export async function* paginate(
  readPage: (after: LinkRecord | undefined, limit: number) => Promise<LinkRecord[]>,
  maxRecords = Infinity,
): AsyncGenerator<{ records: LinkRecord[]; isFull: boolean }> {
  let after: LinkRecord | undefined
  let pageSize = FIRST_PAGE_SIZE
  for (let remaining = maxRecords; remaining > 0;) {
    const limit = Math.min(pageSize, remaining)
    const records = await readPage(after, limit)
    after = records.at(-1)
    if (!after) return
    remaining -= records.length
    const meanLength = records.reduce((sum, link) => sum + estimateLength(link), 0) / records.length
    const fittingCount = Math.floor(TARGET_PAGE_LENGTH / meanLength)
    pageSize = Math.max(MIN_PAGE_SIZE, Math.min(fittingCount, MAX_PAGE_SIZE))
    yield { records, isFull: records.length === limit }
  }
}
