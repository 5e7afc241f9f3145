import { Batcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { READ_TIMEOUT_MS } from '../runtime/timeout.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { UseClaim, Uses } from '../storage/uses.ts'

/**
 * Merges concurrent claims on each key into one. Returns the used count before each claim, in input
 * order.
 */
async function takeMergedClaims(uses: Uses, claims: UseClaim[]): Promise<number[]> {
  const previousCounts: number[] = []
  let pending = [...claims.entries()]
  // Claims on one key have different limits only during an edit. Those are deferred to the next
  // iteration.
  while (pending.length > 0) {
    const merged = new Map<string, UseClaim & { members: [index: number, ahead: number][] }>()
    const deferred: typeof pending = []
    for (const [index, claim] of pending) {
      const group = merged.get(claim.key) ?? { ...claim, count: 0, members: [] }
      if (group.limit !== claim.limit) {
        deferred.push([index, claim])
        continue
      }
      group.members.push([index, group.count])
      group.count += claim.count
      merged.set(claim.key, group)
    }
    const groups = [...merged.values()]
    const counts = await uses.take(groups.map(({ key, count, limit }) => ({ key, count, limit })))
    for (const [i, { members }] of groups.entries()) {
      for (const [index, offset] of members) previousCounts[index] = (counts[i] ?? 0) + offset
    }
    pending = deferred
  }
  return previousCounts
}

interface Batchers {
  take: Batcher<UseClaim, number>
  read: Batcher<string, number>
}

/** Enforces `maxClicks` across instances (G5). A claim whose reply is lost still counts as used. */
export class ClickLimits {
  readonly #batchers: Batchers | undefined

  constructor(uses: Uses | undefined, clock: Clock) {
    const options = { clock, timeoutMs: READ_TIMEOUT_MS, maxQueued: 100_000, repeatable: false }
    this.#batchers = uses && {
      take: new Batcher({ ...options, send: (claims) => takeMergedClaims(uses, claims) }),
      read: new Batcher({ ...options, send: (keys) => uses.read(keys) }),
    }
  }

  /** Throws unless the store has the `uses` port. */
  assertSupported(): Batchers {
    if (!this.#batchers) throw createUnsupportedError('maxClicks', 'uses')
    return this.#batchers
  }

  async takeClick(key: string, limit: number): Promise<boolean> {
    return (await this.assertSupported().take.add({ key, count: 1, limit })) < limit
  }

  getUsedCount(key: string): Promise<number> {
    return this.assertSupported().read.add(key)
  }

  async hasClicksLeft(key: string, limit: number): Promise<boolean> {
    return (await this.getUsedCount(key)) < limit
  }

  async isUsedUp({ key, settings: { maxClicks } }: LinkRecord): Promise<boolean> {
    return maxClicks !== undefined && !(await this.hasClicksLeft(key, maxClicks))
  }

  /**
   * Raises the used count to `clicks`, for a link that was imported or whose limit an edit added.
   */
  async raiseUsedCount(key: string, clicks: number): Promise<void> {
    await this.assertSupported().take.add({ key, count: clicks, limit: clicks })
  }
}
