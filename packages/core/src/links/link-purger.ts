import type { Clock } from '../runtime/clock.ts'
import { DAY_MS } from '../runtime/time-units.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import type { ClickSink } from '../storage/click-sink.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { SlotClient } from '../storage/slots.ts'
import type { Store } from '../storage/store.ts'
import { listAnnouncementSlots } from './announcement-slots.ts'
import type { LinkRepository } from './link-repository.ts'

type DeletedLink = Pick<LinkRecord, 'key' | 'id'>

interface LinkPurgerOptions {
  store: Store
  sink: ClickSink
  repository: LinkRepository
  slots: SlotClient | undefined
  /** False if no link event can have been announced recently. */
  hasSubscribers(): Promise<boolean>
  clock: Clock
}

/** The stored cursor of the daily scan. Any instance can resume from it. */
interface ScanState {
  /** The last key that was scanned, or null before the first page. */
  afterKey: string | null
  notBefore: number
}

/** After another instance's next flush, and after the slowest aggregation of that flush. */
const REPEAT_DELAYS_MS = [3_000, 180_000]
const MAX_REPEATED_LINKS = 100_000
const SCAN_SLOT = 'purge-scan'
const SCAN_PAGE_SIZE = 250

/**
 * Removes the click totals, statistics, used clicks and announcements of deleted links. Clicks that
 * other instances store after a delete are removed by repeats of the purge. A daily scan finds what a
 * crash left.
 */
export class LinkPurger {
  readonly #options: LinkPurgerOptions
  /** `dueAt` is on the monotonic clock. */
  #repeats: { dueAt: number; links: DeletedLink[] }[] = []
  #repeatedLinkCount = 0
  #nextScanAt = -Infinity

  constructor(options: LinkPurgerOptions) {
    this.#options = options
  }

  /** Never throws: the delete is committed, and a repeat or the scan purges what this call cannot. */
  async purgeDeleted(records: readonly DeletedLink[]): Promise<void> {
    if (records.length === 0) return
    const links = records.map(({ key, id }) => ({ key, id }))
    if (this.#repeatedLinkCount < MAX_REPEATED_LINKS) {
      for (const delayMs of REPEAT_DELAYS_MS) {
        this.#repeats.push({ dueAt: this.#options.clock.monotonic() + delayMs, links })
        this.#repeatedLinkCount += links.length
      }
    }
    await this.#options
      .hasSubscribers()
      .then((hasAnnouncements) => this.#purge(links, hasAnnouncements))
      .catch(() => {})
  }

  /** Runs the repeats that are due, and one page of the scan. */
  async runMaintenance(): Promise<void> {
    const now = this.#options.clock.monotonic()
    const dueLinks = this.#repeats.flatMap(({ dueAt, links }) => (dueAt <= now ? links : []))
    this.#repeats = this.#repeats.filter(({ dueAt }) => dueAt > now)
    this.#repeatedLinkCount -= dueLinks.length
    while (dueLinks.length > 0) await this.#purge(dueLinks.splice(0, SCAN_PAGE_SIZE), false)
    await this.#scanPage()
  }

  async #scanPage(): Promise<void> {
    const { store, slots, repository, clock } = this.#options
    if (!slots || !store.listing || clock.now() < this.#nextScanAt) return
    const stored = await slots.read(SCAN_SLOT)
    const { afterKey, notBefore }: ScanState = stored
      ? JSON.parse(stored)
      : { afterKey: null, notBefore: 0 }
    this.#nextScanAt = notBefore
    if (clock.now() < notBefore) return

    const after = afterKey === null ? undefined : await repository.get(afterKey)
    const page = await repository.listAll(after, SCAN_PAGE_SIZE)
    await this.#purge(
      page.filter(({ deleted }) => deleted),
      true,
    )
    const lastKey = page.at(-1)?.key
    const next: ScanState =
      lastKey === undefined
        ? { afterKey: null, notBefore: clock.now() + DAY_MS }
        : { afterKey: lastKey, notBefore: 0 }
    await slots.swap({
      name: SCAN_SLOT,
      expected: stored,
      value: JSON.stringify(next),
      expiresAt: null,
    })
  }

  async #purge(links: readonly DeletedLink[], hasAnnouncements: boolean): Promise<void> {
    if (links.length === 0) return
    const { store, sink, slots, clock } = this.#options
    const keys = links.map(({ key }) => key)
    await callStore(clock, WRITE_TIMEOUT_MS, () =>
      Promise.all([sink.delete?.(keys), store.uses?.delete?.(keys)]),
    )
    if (!slots || !hasAnnouncements) return
    const names = links.flatMap(({ id }) => listAnnouncementSlots(id))
    await Promise.all(names.map((name) => slots.delete(name)))
  }
}
