import type { ExportedLink, Shortener, Stats } from '@surehop/core'
import type { LinkSettingName } from '@surehop/core/storage/link-settings.ts'
import { mapLinkSettings } from '@surehop/core/storage/link-settings.ts'
import { exportBackup } from './backup-file.ts'
import { type Cell, formatCsvRows, joinTags } from './spreadsheet.ts'

export const EXPORT_FORMATS = ['csv', 'jsonl'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

const formatTime = (ms: number | null | undefined): Cell =>
  typeof ms === 'number' ? new Date(ms).toISOString() : ''

type Column = (link: ExportedLink) => Cell

const SETTING_COLUMNS = mapLinkSettings<Record<LinkSettingName, Column>>(
  ({ type, defaultValue }, name): Column =>
    (link) => {
      const value = link[name] ?? defaultValue
      if (type === 'time') return formatTime(value as number | null)
      return type === 'list' ? joinTags(value as string[]) : (value as Cell)
    },
)

const {
  title,
  tags,
  startsAt,
  maxClicks,
  fallbackUrl,
  forwardQuery,
  redirectStatus,
  ...remainingSettings
} = SETTING_COLUMNS

/** Spreadsheets refer to columns by position, so the columns of new settings go at the end. */
const COLUMNS: Record<string, Column> = {
  code: (link) => link.code,
  domain: (link) => link.domain,
  shortUrl: (link) => link.shortUrl,
  url: (link) => link.url,
  title,
  tags,
  owner: (link) => link.owner,
  status: (link) => link.status,
  clicks: (link) => link.clicks,
  botClicks: (link) => link.botClicks,
  createdAt: (link) => formatTime(link.createdAt),
  startsAt,
  expiresAt: (link) => formatTime(link.expiresAt),
  disabled: (link) => link.disabledBy,
  maxClicks,
  usedClicks: (link) => link.usedClicks,
  fallbackUrl,
  forwardQuery,
  redirectStatus,
  ignoresCase: (link) => link.ignoresCase,
  ...remainingSettings,
}

/** Yields the file in chunks. `owner` filters a CSV. `onPage` receives each page's link count. */
export async function* exportFile(
  links: Shortener,
  format: ExportFormat,
  owner: string | undefined,
  onPage: (linkCount: number) => void = () => {},
): AsyncGenerator<string> {
  if (format === 'jsonl') return yield* exportBackup(links, onPage)
  const cells = Object.values(COLUMNS)
  // The header is sent with the first page, so that an early failure precedes any output.
  let header = formatCsvRows([Object.keys(COLUMNS)])
  for await (const page of links.transfer.exportLinks({ owner })) {
    onPage(page.length)
    yield header + formatCsvRows(page.map((link) => cells.map((cell) => cell(link))))
    header = ''
  }
  yield header
}

export function formatStatsCsv({ clicks, botClicks, ...lists }: Stats): string {
  const rows = Object.entries(lists).flatMap(([list, counts]) =>
    counts.map(({ name, clicks: count }) => [list, name, count]),
  )
  return formatCsvRows([
    ['list', 'name', 'clicks'],
    ['totals', 'people', clicks],
    ['totals', 'bots', botClicks],
    ...rows,
  ])
}
