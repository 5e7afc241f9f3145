import type { ImportedLink } from '@surehop/core'
import type { LinkSettingName, LinkSettingType } from '@surehop/core/storage/link-settings.ts'
import { LINK_SETTING_ENTRIES } from '@surehop/core/storage/link-settings.ts'
import { parseBoolean, parseCount, parsePath, parseShortUrl } from './cell-values.ts'
import { RowCells } from './cells.ts'
import type { Columns } from './columns.ts'
import { createDateParser } from './dates.ts'
import type { ImportContext } from './file-reader.ts'
import type { FileFormat } from './formats.ts'
import { createParseError, type ReadOptions } from './options.ts'
import { findRestriction, type Restriction, type RestrictionColumn } from './restrictions.ts'
import { splitTags } from './spreadsheet.ts'

const MAX_TITLE_LENGTH = 1_000
const MAX_SHORT_URLS = 100

type LinkReference = Pick<ImportedLink, 'code' | 'domain'>

/** Turns a row into its links: one, or more where it lists several codes. */
export type RowReader = (cells: string[]) => ImportedLink[]

/** Reads the code and domain from their columns, or else from the short URL. */
function readLinkReference(
  row: RowCells,
  format: FileFormat,
  context: ImportContext,
): LinkReference {
  const code = row.getText('code')
  const domain = row.getText('domain').replace(/^(default|null)$/i, '')
  if (format.isSurehopExport && row.getRawText('code'))
    return { code: row.getRawText('code'), domain }
  if (code.includes('://')) {
    const shortUrl = row.parseField('code', parseShortUrl)
    return { code: shortUrl?.code, domain: domain || shortUrl?.domain }
  }
  if (code && row.hasColumn('domain')) return { code: parsePath(code), domain: domain || undefined }
  const shortUrl = row.parseField('shortUrl', parseShortUrl)
  if (!code && !shortUrl && (row.hasColumn('code') || row.hasColumn('shortUrl'))) {
    context.addLinkNote(
      'had no code. Each got a generated one, unless its owner had that link already',
    )
  }
  return { code: code ? parsePath(code) : shortUrl?.code, domain: domain || shortUrl?.domain }
}

const EXPIRED: Restriction = {
  disabledBy: 'owner',
  note: 'had expired on a date that the file does not give, and came in disabled',
}

function findUndatedExpiry(row: RowCells): Restriction | undefined {
  const isUndated = row.parseField('expiresAt', String) === undefined
  return isUndated && /^expired$/i.test(row.getText('status')) ? EXPIRED : undefined
}

function readTitle(row: RowCells, format: FileFormat, context: ImportContext): string {
  const title = format.isSurehopExport ? row.getRawText('title') : row.getText('title')
  if (title.length <= MAX_TITLE_LENGTH) return title
  context.addLinkNote(`had a title of over ${MAX_TITLE_LENGTH} characters, which was cut`)
  return title.slice(0, MAX_TITLE_LENGTH).toWellFormed()
}

function parseShortUrls(list: string): LinkReference[] {
  const urls = list.split(/[\s,;|]+/).filter(Boolean)
  if (urls.length > MAX_SHORT_URLS) throw createParseError(`has over ${MAX_SHORT_URLS} short links`)
  return urls.map(parseShortUrl)
}

export function createRowReader(
  columns: Columns,
  restrictionColumns: RestrictionColumn[],
  format: FileFormat,
  options: ReadOptions,
  context: ImportContext,
): RowReader {
  const parseDate = createDateParser(options)
  const { tagSeparator = /[,;]/ } = format

  // In a Surehop export, "blocked" is derived from the blocklist, which is applied again here.
  const checkedColumns = restrictionColumns.filter(
    ({ index }) => !format.isSurehopExport || index !== columns.status,
  )
  const parsers: Record<LinkSettingType, (text: string) => unknown> = {
    text: String,
    url: String,
    time: parseDate,
    integer: parseCount,
    boolean: parseBoolean,
    list: (text) => splitTags(text, tagSeparator),
  }

  function readSetting(row: RowCells, name: LinkSettingName, type: LinkSettingType): unknown {
    // In text, a word such as "none" or "0" is a value.
    const isText = type === 'text' || type === 'list'
    if (!isText) return row.parseField(name, parsers[type])
    return row.getText(name) === '' ? undefined : parsers[type](row.getText(name))
  }

  return (cells) => {
    const row = new RowCells(cells, columns, format.isFormulaEscaped)
    const title = readTitle(row, format, context)
    const { code, domain } = readLinkReference(row, format, context)
    const restriction =
      findRestriction(cells, checkedColumns) ??
      (format.isSurehopExport ? undefined : findUndatedExpiry(row))
    const isDisabledByAdmin = row.getText('disabled').toLowerCase() === 'admin'
    const link: ImportedLink = {
      code,
      domain,
      url: row.getText('url'),
      owner: options.owner ?? ((format.isSurehopExport && row.getRawText('owner')) || undefined),
      createdAt: row.parseField('createdAt', parseDate),
      expiresAt: row.parseField('expiresAt', parseDate),
      disabledBy: isDisabledByAdmin ? 'admin' : restriction?.disabledBy,
      ignoresCase: row.parseField('ignoresCase', parseBoolean),
      clicks: row.parseField('clicks', parseCount),
      botClicks: row.parseField('botClicks', parseCount),
      usedClicks: row.getText('usedClicks') === '0' ? 0 : row.parseField('usedClicks', parseCount),
    }
    // The importer validates the values.
    for (const [name, { type }] of LINK_SETTING_ENTRIES) {
      ;(link as Record<string, unknown>)[name] = readSetting(row, name, type)
    }
    link.title = title
    link.forwardQuery ??= format.forwardsQuery
    const otherReferences = row.parseField('otherShortUrls', parseShortUrls) ?? []
    const links = [
      link,
      ...otherReferences.map((reference) => ({ ...link, ...reference, clicks: 0 })),
    ]
    if (restriction && !format.isSurehopExport) {
      for (const restricted of links) context.addLinkNoteIfAccepted(restricted, restriction.note)
    }
    return links
  }
}
