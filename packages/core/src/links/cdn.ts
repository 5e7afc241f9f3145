import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import type { Visitor } from '../analytics/ingest/visitor.ts'
import type { Clock } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import { callWithTimeout } from '../runtime/timeout.ts'
import { createCallbackSchema } from '../runtime/validation.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import { type Domains, toShortPath } from './domains/domains.ts'

/** Purges a link from the CDN or caching proxy. `signal` aborts on timeout. */
export type Purge = (
  link: { code: string; domain: string | null; shortUrl: string | null },
  signal: AbortSignal,
) => unknown

/**
 * Visits that a CDN serves are not counted, and it may serve a stale redirect until the link is
 * purged.
 */
export interface CdnOptions {
  /** How long a CDN or caching proxy may cache a redirect. */
  seconds: number
  /** Replaces `seconds` for a link that the CDN refetches as soon as its copy expires. */
  hotSeconds?: number
  /** Called after each edit, once no instance can return the stale redirect. */
  purge?: Purge
}

const secondsSchema = z
  .int()
  .min(1)
  .max(86_400 * 366)

export const cdnOption = z
  .strictObject({
    seconds: secondsSchema,
    hotSeconds: secondsSchema.optional(),
    purge: createCallbackSchema<Purge>().optional(),
  })
  .refine((options) => options.seconds <= (options.hotSeconds ?? Infinity), {
    path: ['hotSeconds'],
    error: 'must be no less than seconds',
  })

/** A cache measures age from when the response arrives, and rounds to whole seconds. */
export const EXPIRY_MARGIN_SECONDS = 2
const HOT_REFETCH_COUNT = 3
const MAX_TRACKED_LINKS = 20_000
const PURGE_TIMEOUT_MS = 5_000

/** The number of consecutive refetches of a link, and the time after which that count resets. */
interface RefetchHistory {
  refetchCount: number
  expiresAt: number
}

export class Cdn {
  readonly #options: CdnOptions
  readonly #domains: Domains
  readonly #clock: Clock
  readonly #emit: EventListener
  readonly #refetchHistories = new LRUCache<string, RefetchHistory>({ max: MAX_TRACKED_LINKS })

  constructor(options: CdnOptions, domains: Domains, clock: Clock, emit: EventListener) {
    this.#options = options
    this.#domains = domains
    this.#clock = clock
    this.#emit = emit
  }

  /**
   * Returns how long the CDN may cache this response. A value below 1 means that it is not
   * cacheable.
   */
  getLifetimeSeconds(
    { key, expiresAt }: Pick<LinkRecord, 'key' | 'expiresAt'>,
    visitor: Visitor | undefined,
    now: number,
  ): number {
    if (visitor && !this.#isCanonicalUrl(key, visitor)) return 0
    const secondsUntilExpiry =
      Math.floor(((expiresAt ?? Infinity) - now) / 1_000) - EXPIRY_MARGIN_SECONDS
    return Math.min(this.#computeLifetimeSeconds(key, now), secondsUntilExpiry)
  }

  /** Never throws: the edit is committed even if the purge fails. */
  async purge(key: string): Promise<void> {
    const { purge } = this.#options
    if (!purge) return
    const { code, domain } = this.#domains.describeKey(key)
    const link = { code, domain, shortUrl: this.#domains.buildShortUrl(code, domain) }
    const controller = new AbortController()
    try {
      await callWithTimeout(this.#clock, PURGE_TIMEOUT_MS, 'the CDN purge', () =>
        purge(link, controller.signal),
      )
    } catch (cause) {
      controller.abort()
      const message = 'The CDN purge failed. The CDN may serve the old redirect until it expires.'
      this.#emit({ type: 'purge-failed', level: 'warn', message, subject: key, cause })
    }
  }

  /** A purge invalidates only the link's canonical URL, so no variant of it may be cached. */
  #isCanonicalUrl(key: string, { host, path, query }: Visitor): boolean {
    const { code, domain } = this.#domains.describeKey(key)
    if (query || (path !== undefined && path !== toShortPath(code))) return false
    return host === undefined || host === (this.#domains.getPublicHost(domain) ?? host)
  }

  /**
   * The CDN absorbs a hot link's traffic, so the origin cannot measure its request rate. A link
   * counts as hot when the CDN repeatedly refetches it as soon as its copy expires.
   */
  #computeLifetimeSeconds(key: string, now: number): number {
    const { seconds, hotSeconds } = this.#options
    if (!hotSeconds) return seconds
    const history = this.#refetchHistories.get(key)
    const refetchCount = history && now <= history.expiresAt ? history.refetchCount + 1 : 0
    const lifetime = refetchCount >= HOT_REFETCH_COUNT ? hotSeconds : seconds
    this.#refetchHistories.set(key, {
      refetchCount,
      expiresAt: now + (lifetime + seconds + 1) * 1_000,
    })
    return lifetime
  }
}
