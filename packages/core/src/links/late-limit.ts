import { FLUSH_INTERVAL_MS } from '../analytics/ingest/click-buffer.ts'
import { type Batcher, createReadBatcher, createWriteBatcher } from '../runtime/batcher.ts'
import { type Clock, sleep } from '../runtime/clock.ts'
import type { ClickSink } from '../storage/click-sink.ts'
import type { ClickLimits } from './click-limits.ts'

/** A cache lease, in which other instances still redirect without the limit, then their next flush. */
export const LATE_LIMIT_DELAY_MS = FLUSH_INTERVAL_MS + 500
/** After this long, the workers have drained what was pending when the limit started. */
const DRAIN_PERIOD_MS = 60_000
const MAX_QUEUED_DRAINS = 100_000

/**
 * Charges a link's earlier clicks to a `maxClicks` that an edit added. The edit stores
 * `limitStartsAt`, the time by which every instance has flushed those clicks. Until then visitors
 * wait, because a visit that is admitted and not yet flushed would hide one earlier click.
 *
 * The used count is raised to the stored total, which never exceeds the true number of visits. So
 * every visit can repeat this, which covers an editor that crashed and a flush that came late.
 */
export class LateLimits {
  readonly #sink: ClickSink
  readonly #limits: ClickLimits
  readonly #clock: Clock
  readonly #totals: Batcher<string, { clicks: number }>
  readonly #drains: Batcher<undefined, undefined>

  constructor(sink: ClickSink, limits: ClickLimits, clock: Clock) {
    this.#sink = sink
    this.#limits = limits
    this.#clock = clock
    this.#totals = createReadBatcher(clock, (keys) => sink.totals(keys))
    this.#drains = createWriteBatcher(clock, MAX_QUEUED_DRAINS, async () => {
      await sink.drainPending?.()
      return []
    })
  }

  /** `minimumWaitMs` is for the editor, whose commit may have come long after `limitStartsAt` was set. */
  async chargeEarlierClicks(key: string, limitStartsAt: number, minimumWaitMs = 0): Promise<void> {
    const remainingMs = limitStartsAt - this.#clock.now()
    // The editing instance's clock may be ahead of this one's.
    const waitMs = Math.max(minimumWaitMs, Math.min(remainingMs, LATE_LIMIT_DELAY_MS))
    if (waitMs > 0) await sleep(this.#clock, waitMs)
    const isRecent = minimumWaitMs > 0 || remainingMs > -DRAIN_PERIOD_MS
    if (isRecent && this.#sink.drainPending) await this.#drains.add(undefined)
    const { clicks } = await this.#totals.add(key)
    if (clicks > 0) await this.#limits.raiseUsedCount(key, clicks)
  }
}
