import type { Clock } from '../../runtime/clock.ts'
import { hashText } from '../../runtime/digest.ts'
import { DAY_MS } from '../../runtime/time-units.ts'
import type { LinkRecord } from '../../storage/link-record.ts'
import type { ExpiryCursor } from '../../storage/listing.ts'
import type { LinkRepository } from '../link-repository.ts'
import type { UrlPolicy } from '../url-policy/url-policy.ts'
import type { LinkEvents } from './link-events.ts'

const PAGE_SIZE = 500
const EXPIRY_SCAN_INTERVAL_MS = 60_000
const BLOCKLIST_CHECK_INTERVAL_MS = 1_000

export interface ScanContext {
  events: LinkEvents
  repository: LinkRepository
  urlPolicy: UrlPolicy
  clock: Clock
}

async function announceExpiring(
  { events, repository, clock }: ScanContext,
  signal: AbortSignal,
): Promise<void> {
  const now = clock.now()
  let after: ExpiryCursor = { expiresAt: now, id: '' }
  while (!signal.aborted) {
    const page = await repository.listExpiring({ after, until: now + DAY_MS, limit: PAGE_SIZE })
    const last = page.at(-1)
    if (!last) return
    after = { expiresAt: last.expiresAt ?? 0, id: last.id }
    // Links with a lifetime of a day or less get no expiry warning.
    const longLived = page.filter(
      ({ expiresAt, createdAt }) => (expiresAt ?? 0) - createdAt > DAY_MS,
    )
    await Promise.all(
      longLived.map((record) => events.announce('expiring', record, `${record.expiresAt}`)),
    )
  }
}

async function announceBlocked(
  { events, repository, urlPolicy }: ScanContext,
  signal: AbortSignal,
): Promise<void> {
  for await (const owner of events.hook.listSubscribers()) {
    let page: LinkRecord[] = []
    do {
      if (signal.aborted) return
      page = await repository.list({ owner, after: page.at(-1), limit: PAGE_SIZE })
      const blocked = page.filter(({ url }) => urlPolicy.isBlockedUrl(url))
      await Promise.all(
        blocked.map((record) =>
          events.announce('blocked', record, `${hashText(record.url)}`, {}, { blocked: true }),
        ),
      )
    } while (page.length === PAGE_SIZE)
  }
}

/** Schedules background scans for links that are about to expire or are newly blocked. */
export function scheduleScans(context: ScanContext): void {
  const { events, urlPolicy } = context
  let scannedVersion = 0
  events.hook.scheduleTask(EXPIRY_SCAN_INTERVAL_MS, (signal) => announceExpiring(context, signal))
  events.hook.scheduleTask(BLOCKLIST_CHECK_INTERVAL_MS, async (signal) => {
    const { version } = urlPolicy
    if (version === scannedVersion || !urlPolicy.hasBlocklist) return
    await announceBlocked(context, signal)
    scannedVersion = version
  })
}
