import { LAST_DAY } from '../analytics/query/stats.ts'
import { DOMAINS_KEY } from '../links/domains/domain-registry.ts'
import { getLinkStatus, type Link } from '../links/link.ts'
import { estimateLength, paginate } from '../links/paginate.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { DAY_MS } from '../runtime/time-units.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import { yieldToEventLoop } from '../runtime/yield-to-event-loop.ts'
import { NO_CLICKS } from '../storage/click-sink.ts'
import { splitLinkKey } from '../storage/link-key.ts'
import { compactSettings, getUnknownSettings, type LinkRecord } from '../storage/link-record.ts'
import type { ImportedLink } from './imported-link.ts'
import type { TransferContext } from './transfer-context.ts'

export interface ExportOptions {
  /** Only this owner's. */
  owner?: string
  /** With deleted codes and daily statistics, and in no order. Otherwise newest first. */
  complete?: boolean
}

/** A link in the import format, plus `shortUrl` and `status`, which a complete export omits. */
export type ExportedLink = ImportedLink &
  Required<Pick<ImportedLink, 'code' | 'owner' | 'createdAt'>> &
  Partial<Pick<Link, 'shortUrl' | 'status'>>

/** A day's counts can have 3 KB. */
const MAX_DAYS_PER_READ = 1_000

/** In characters. A page stays in memory for as long as its reader stalls. */
const MAX_PAGE_LENGTH = 1_000_000

/** `paginate` sizes a read by the previous one, so long links that follow short ones exceed its target. */
function truncatePage(page: LinkRecord[]): LinkRecord[] {
  let pageLength = 0
  const lastIndex = page.findIndex((record) => {
    pageLength += estimateLength(record)
    return pageLength >= MAX_PAGE_LENGTH
  })
  return lastIndex < 0 ? page : page.slice(0, lastIndex + 1)
}

async function* readRecords(
  { repository }: TransferContext,
  { owner, complete }: ExportOptions,
): AsyncGenerator<LinkRecord[]> {
  const pages = paginate(async (after, limit) =>
    truncatePage(
      await (complete
        ? repository.listAll(after, limit)
        : repository.list({ owner, after, limit })),
    ),
  )
  for await (const page of pages) {
    yield page.records.filter(
      (record) => record.key !== DOMAINS_KEY && (owner === undefined || record.owner === owner),
    )
  }
}

/** Adds each link's daily counts, oldest first. Yields the links in groups of bounded size. */
async function* addDailyCounts(
  { sink, clock }: TransferContext,
  links: ExportedLink[],
  keys: string[],
): AsyncGenerator<ExportedLink[]> {
  const store = sink.days
  let group: ExportedLink[] = []
  let clickedLinks = new Map<string, ExportedLink>()
  let maxDayCount = 0
  for (const [i, exported] of links.entries()) {
    // A copy, so that `links` does not keep the counts of earlier groups in memory.
    const link = { ...exported }
    group.push(link)
    const visitCount = (link.clicks ?? 0) + (link.botClicks ?? 0)
    if (visitCount > 0) clickedLinks.set(keys[i] as string, link)
    maxDayCount += Math.min(visitCount, 2 + Math.abs(clock.now() - link.createdAt) / DAY_MS)
    if (maxDayCount < MAX_DAYS_PER_READ && i < links.length - 1) continue
    if (store && clickedLinks.size > 0) {
      const clickedKeys = [...clickedLinks.keys()]
      const rows = await callStore(clock, WRITE_TIMEOUT_MS, () =>
        store.range(clickedKeys, 0, LAST_DAY),
      )
      for (const { key, day, counts } of rows.sort((a, b) => a.day - b.day)) {
        const clicked = clickedLinks.get(key) as ExportedLink
        clicked.days ??= []
        clicked.days.push([day, JSON.parse(counts)])
      }
    }
    yield group
    // `range` may respond synchronously, and redirects must run between groups.
    await yieldToEventLoop()
    group = []
    clickedLinks = new Map()
    maxDayCount = 0
  }
}

async function exportPage(
  context: TransferContext,
  page: LinkRecord[],
  complete: boolean | undefined,
): Promise<ExportedLink[]> {
  const { repository, analytics, urlPolicy, domains, clock } = context
  const keys = page.map(({ key }) => key)
  const [totals, used] = await Promise.all([
    analytics.buffer.totals(keys),
    Promise.all(
      page.map(({ key, settings }) => settings.maxClicks && repository.limits.getUsedCount(key)),
    ),
  ])
  const now = clock.now()
  return page.map((record, i) => {
    const { key, version, settings, ...fields } = record
    const { code, namespace } = splitLinkKey(key)
    // A backup names the default domain too, since the store that it goes to may have another.
    const domain = complete ? domains.getRegisteredHost(namespace) : domains.getDomain(namespace)
    const link: ExportedLink = {
      code,
      domain,
      ...fields,
      ...compactSettings(settings),
      ...totals[i],
      usedClicks: used[i],
    }
    // An import of this release rejects a setting that it does not know, and a CSV has no column for it.
    const unknownSettings = getUnknownSettings(settings)
    if (complete) return Object.assign(link, unknownSettings)
    if (unknownSettings) link.disabledBy ??= 'owner'
    const usedUp = (used[i] ?? 0) >= (settings.maxClicks ?? Infinity)
    const blocked = urlPolicy.isBlockedUrl(record.url)
    link.shortUrl = domains.buildShortUrl(code, domain)
    link.status = getLinkStatus(record, { ...NO_CLICKS, usedUp, blocked }, now)
    return link
  })
}

/** Pages of links. It is no snapshot: a link that changes meanwhile appears in either state. */
export async function* exportLinks(
  context: TransferContext,
  options: ExportOptions,
): AsyncGenerator<ExportedLink[]> {
  if (!context.store.listing) throw createUnsupportedError('Exporting', 'listing')
  await context.domainRegistry.refresh()
  if (options.complete) await context.analytics.catchUp()
  for await (const page of readRecords(context, options)) {
    const links = await exportPage(context, page, options.complete)
    if (!options.complete) yield links
    else
      yield* addDailyCounts(
        context,
        links,
        page.map(({ key }) => key),
      )
  }
}
