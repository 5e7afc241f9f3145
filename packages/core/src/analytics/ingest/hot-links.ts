import type { EventListener } from '../../runtime/events.ts'
import type { ClickAccumulator } from './click-accumulator.ts'

export interface HotLink {
  code: string
  domain: string | null
  /** Redirects per second in this process, including bots, averaged over about ten seconds. */
  perSecond: number
  /** The link's fraction of this process's redirects, from 0 to 1. */
  share: number
}

const DECAY_TIME_CONSTANT_SECONDS = 10
const MAX_TRACKED_LINKS = 500
const HOT_THRESHOLD = { perSecond: 50, share: 0.25 }

/**
 * Tracks the most visited links, with exponentially decaying counts for `MAX_TRACKED_LINKS` of
 * them.
 */
export class HotLinks {
  readonly #emit: EventListener
  #scores = new Map<string, number>()
  #totalScore = 0
  #updatedAt = 0
  readonly #reportedKeys = new Set<string>()

  constructor(emit: EventListener) {
    this.#emit = emit
  }

  observe(accumulator: ClickAccumulator, now: number): void {
    const decay = this.#computeDecay(now)
    this.#updatedAt = now
    this.#totalScore = this.#totalScore * decay + accumulator.clickCount
    const { links } = accumulator
    for (const [key, score] of this.#scores) {
      const link = links.findIndex(key)
      this.#scores.set(key, score * decay + (link < 0 ? 0 : links.getVisitCount(link)))
    }
    // At most MAX_TRACKED_LINKS links can reach this count, which bounds the size of the map.
    const minVisitCount = accumulator.clickCount / MAX_TRACKED_LINKS
    links.keys.forEach((key, link) => {
      const visitCount = links.getVisitCount(link)
      if (visitCount >= minVisitCount && !this.#scores.has(key)) this.#scores.set(key, visitCount)
    })
    this.#scores = new Map(
      [...this.#scores].sort((a, b) => b[1] - a[1]).slice(0, MAX_TRACKED_LINKS),
    )
    this.#reportHotLinks(now)
  }

  getHottest(limit: number, now: number): { key: string; perSecond: number; share: number }[] {
    const decay = this.#computeDecay(now)
    return [...this.#scores]
      .slice(0, limit)
      .map(([key, score]) => ({
        key,
        perSecond: (score * decay) / DECAY_TIME_CONSTANT_SECONDS,
        share: score / this.#totalScore,
      }))
      .filter(({ perSecond }) => perSecond >= 0.01)
  }

  #computeDecay(now: number): number {
    return Math.exp(-Math.max(0, now - this.#updatedAt) / 1_000 / DECAY_TIME_CONSTANT_SECONDS)
  }

  /**
   * Emits `hot-link` when a link reaches `HOT_THRESHOLD`, and not again until it has fallen below
   * half of that.
   */
  #reportHotLinks(now: number): void {
    const candidates = this.getHottest(8, now).filter(
      ({ perSecond, share }) =>
        perSecond >= HOT_THRESHOLD.perSecond / 2 && share >= HOT_THRESHOLD.share / 2,
    )
    for (const key of this.#reportedKeys) {
      if (!candidates.some((link) => link.key === key)) this.#reportedKeys.delete(key)
    }
    for (const { key, perSecond, share } of candidates) {
      if (
        this.#reportedKeys.has(key) ||
        perSecond < HOT_THRESHOLD.perSecond ||
        share < HOT_THRESHOLD.share
      )
        continue
      this.#reportedKeys.add(key)
      const message = `One link has ${Math.round(share * 100)}% of this instance's redirects, at ${Math.round(perSecond)} a second.`
      this.#emit({ type: 'hot-link', level: 'info', message, subject: key })
    }
  }
}
