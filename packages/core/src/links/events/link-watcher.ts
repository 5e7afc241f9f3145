import type { ClickAccumulator } from '../../analytics/ingest/click-accumulator.ts'
import type { ClickBuffer } from '../../analytics/ingest/click-buffer.ts'
import { HOUR_MS } from '../../runtime/time-units.ts'
import { type ScanContext, scheduleScans } from './link-scans.ts'

const FIRST_MILESTONE = 100
const MAX_ACCUMULATORS = 5
const MAX_PENDING_LINKS = 100_000
const MAX_LINKS_PER_CHECK = 2_000
const RECHECK_DELAY_MS = 1_000

interface LinkWatcherOptions extends ScanContext {
  clicks: ClickBuffer
}

/** Detects milestone, used-up and hot events. It runs in the background, off the redirect path. */
export class LinkWatcher {
  readonly #options: LinkWatcherOptions
  /** The clicks on each link since its last check, by key. */
  readonly #pendingClicks = new Map<string, number>()
  readonly #accumulators: ClickAccumulator[] = []
  readonly #hotKeys = new Set<string>()
  #checking: Promise<void> | undefined
  #cancelRecheck: (() => void) | undefined
  #isClosed = false

  constructor(options: LinkWatcherOptions) {
    this.#options = options
    scheduleScans(options)
  }

  /** Runs on the instance that served the clicks, even if it runs no notification workers. */
  recordClicks(accumulator: ClickAccumulator): void {
    this.#accumulators.push(accumulator)
    if (this.#accumulators.length > MAX_ACCUMULATORS) this.#accumulators.shift()
  }

  recordHotLink(key: string): void {
    this.#hotKeys.add(key)
  }

  /**
   * Call after each flush. It reschedules itself while a backlog remains, because a used-up link
   * causes no more flushes.
   */
  check(): void {
    if (this.#isClosed || this.#checking) return
    this.#cancelRecheck?.()
    this.#checking = this.#runCheck().then(() => {
      this.#checking = undefined
      if (this.#hasBacklog && !this.#isClosed) {
        this.#cancelRecheck = this.#options.clock.after(RECHECK_DELAY_MS, () => this.check())
      }
    })
  }

  async close(): Promise<void> {
    this.#isClosed = true
    this.#cancelRecheck?.()
    await this.#checking
    while (this.#hasBacklog) {
      if (!(await this.#runCheck())) return
    }
  }

  get #hasBacklog(): boolean {
    return this.#accumulators.length + this.#pendingClicks.size + this.#hotKeys.size > 0
  }

  /** Returns false after an error. */
  async #runCheck(): Promise<boolean> {
    const { hook } = this.#options.events
    try {
      if (await hook.hasSubscribers()) await this.#checkPendingLinks()
      else {
        this.#accumulators.length = 0
        this.#pendingClicks.clear()
        this.#hotKeys.clear()
      }
      return true
    } catch (error) {
      hook.reportError(error)
      return false
    }
  }

  #mergeClicks(accumulator: ClickAccumulator): void {
    for (const { key, clicks } of accumulator.links.listClicks()) {
      if (
        clicks > 0 &&
        (this.#pendingClicks.size < MAX_PENDING_LINKS || this.#pendingClicks.has(key))
      ) {
        this.#pendingClicks.set(key, (this.#pendingClicks.get(key) ?? 0) + clicks)
      }
    }
  }

  async #checkPendingLinks(): Promise<void> {
    const { events, repository, clicks, clock } = this.#options
    for (const key of [...this.#hotKeys]) {
      const record = await repository.get(key)
      if (record) await events.announce('hot', record, `${Math.floor(clock.now() / HOUR_MS)}`)
      this.#hotKeys.delete(key)
    }

    for (const accumulator of this.#accumulators.splice(0)) this.#mergeClicks(accumulator)
    const batch: [key: string, added: number][] = []
    for (const entry of this.#pendingClicks) {
      batch.push(entry)
      if (batch.length === MAX_LINKS_PER_CHECK) break
    }
    const totals = await clicks.totals(batch.map(([key]) => key))
    const checks = batch.map(async ([key, addedClicks], i) => {
      this.#pendingClicks.delete(key)
      await this.#checkLink(key, addedClicks, totals[i]?.clicks ?? 0).catch((error: unknown) => {
        this.#pendingClicks.set(key, addedClicks)
        throw error
      })
    })
    for (const result of await Promise.allSettled(checks)) {
      if (result.status === 'rejected') throw result.reason
    }
  }

  async #checkLink(key: string, addedClicks: number, totalClicks: number): Promise<void> {
    const { events, repository } = this.#options
    const record = await repository.get(key)
    if (!record || !(await events.hook.isSubscribed(record.owner))) return
    const milestone = 10 ** (String(totalClicks).length - 1)
    // Allow 10% above the milestone, since another instance's clicks may have crossed it.
    const isRecent = totalClicks - addedClicks < milestone * 1.1
    if (milestone >= FIRST_MILESTONE && isRecent) {
      await events.announce('milestone', record, `${milestone}`, { milestone, clicks: totalClicks })
    }
    if (await repository.limits.isUsedUp(record)) {
      await events.announce('used-up', record, `${record.settings.maxClicks}`, {}, { usedUp: true })
    }
  }
}
