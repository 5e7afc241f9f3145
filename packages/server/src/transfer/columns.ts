import { quoteInput } from '@surehop/core/runtime/validation.ts'
import type { LinkSettingName } from '@surehop/core/storage/link-settings.ts'
import { mapLinkSettings } from '@surehop/core/storage/link-settings.ts'
import { createParseError, type ReadOptions } from './options.ts'

/** The normalized headers that match each field, in order of precedence. */
const KNOWN_HEADERS = {
  url: 'longurl destinationurl targeturl originalurl redirecturl longlink destination url target to',
  code: 'code shortcode keyword slug alias address backhalf key source from',
  shortUrl: 'shorturl shortlink bitlink link url',
  otherShortUrls: 'customlink customlinks custombitlink custombitlinks',
  domain: 'domain',
  title: 'title description name',
  tags: 'tags tag labels',
  createdAt: 'createdat datecreated createdon created creationdate timestamp date',
  startsAt: 'startsat validsince metavalidsince',
  expiresAt:
    'expiresat expiration expirationdate expirein expires expiry expirydate validuntil metavaliduntil',
  clicks: 'clicks totalclicks visitssummarynonbots visits visitcount visitscount hits engagements',
  maxClicks: 'maxclicks maxvisits metamaxvisits',
  fallbackUrl: 'fallbackurl expiredurl',
  forwardQuery: 'forwardquery redirectwithquery',
  status: 'status state visibility',
  disabled: 'disabled',
  password: 'password',
  banned: 'banned',
  owner: 'owner',
  ignoresCase: 'ignorescase',
  botClicks: 'botclicks visitssummarybots',
  // Shlink's limit counts bots too.
  usedClicks: 'usedclicks visitssummarytotal',
}

/** A setting with no other known header is recognized by its own name. */
const HEADERS = {
  ...mapLinkSettings<Record<LinkSettingName, string>>((_, name) => name.toLowerCase()),
  ...KNOWN_HEADERS,
}

export type Field = keyof typeof HEADERS
export type Columns = Partial<Record<Field, number>>

/** `url` comes first, because no other field may take its column. */
const FIELDS = Object.keys({ ...KNOWN_HEADERS, ...HEADERS }) as Field[]

export function normalizeHeader(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}

export function parseColumnMapping({ map, formatOption }: ReadOptions): Map<Field, string> {
  const pairs = (map?.split(/,(?=\s*\w+\s*=)/) ?? []).map((pair): [Field, string] => {
    const [, name = '', column = ''] = /^([^=]*)=(.+)$/s.exec(pair) ?? []
    const field = FIELDS.find((knownField) => normalizeHeader(knownField) === normalizeHeader(name))
    if (field) return [field, column.trim()]
    throw createParseError(
      `${quoteInput(pair)} is not like ${formatOption('map', 'url=Target,code=Slug')}. The fields are ${FIELDS.join(', ')}.`,
    )
  })
  return new Map(pairs)
}

/** Maps fields to column indexes. Undefined if `headers` lacks the URL or a column of `mapping`. */
export function matchColumns(headers: string[], mapping: Map<Field, string>): Columns | undefined {
  const names = headers.map(normalizeHeader)
  const columns: Columns = {}
  for (const [field, header] of mapping) columns[field] = names.indexOf(normalizeHeader(header))
  const mappedIndexes = new Set(Object.values(columns))
  if (mappedIndexes.has(-1)) return undefined
  for (const field of FIELDS) {
    const columnIndex = HEADERS[field]
      .split(' ')
      .map((name) => names.indexOf(name))
      .find((index) => index >= 0 && !mappedIndexes.has(index) && index !== columns.url)
    if (columnIndex !== undefined) columns[field] ??= columnIndex
  }
  // When every other column is known, "Link" can only be the destination.
  const { shortUrl, ...otherColumns } = columns
  if (
    columns.url === undefined &&
    // These come from a shortener, whose "Link" is the short one.
    (columns.otherShortUrls ?? columns.clicks) === undefined &&
    names[shortUrl ?? -1] === 'link' &&
    names.filter(Boolean).length === Object.keys(columns).length
  ) {
    return { ...otherColumns, url: shortUrl }
  }
  return columns.url === undefined ? undefined : columns
}
