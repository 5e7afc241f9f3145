import { z } from 'zod'
import type { CountryLookup } from '../analytics/ingest/country.ts'
import type { ClickListener } from '../analytics/ingest/listener-queue.ts'
import type { CodeGenerator } from '../codes/code-generator.ts'
import type { RateLimiter } from '../limits/rate-limiter.ts'
import { type CdnOptions, cdnOption } from '../links/cdn.ts'
import { domainOption } from '../links/domains/domains.ts'
import type { BlocklistOption, UrlCheck } from '../links/url-policy/url-policy.ts'
import type { Notifier } from '../notifications/notifier.ts'
import { type ClockOption, clockOption } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import { createCallbackSchema, createPortSchema } from '../runtime/validation.ts'
import type { Cache } from '../storage/cache.ts'
import type { ClickSink } from '../storage/click-sink.ts'
import type { Store } from '../storage/store.ts'
import { storeOption } from '../storage/store.ts'
import type { StoreCallListener } from '../storage/timed-store.ts'

export interface ShortenerOptions {
  store: Store
  /** Seven random base62 characters by default. */
  codes?: CodeGenerator
  /** Shared by all instances, behind the cache in each process. */
  cache?: Cache
  /** False turns the cache in this process off. By default it has 64 MiB and ten minutes. */
  localCache?: false | { maxBytes?: number; ttlSeconds?: number }
  /** Lets a CDN or caching proxy serve redirects. Those are not counted, and can be stale. */
  cdn?: CdnOptions
  /** The store's own sink by default. */
  clicks?: ClickSink
  /**
   * Receive every click, in addition to the sink. A listener that throws or hangs affects nothing
   * else.
   */
  onClicks?: ClickListener | ClickListener[]
  /** Turns a visitor's address into a country. `surehop/geo` has one. */
  countries?: CountryLookup
  /** Domains that no link, old or new, may lead to. Their subdomains are blocked too. */
  blocklist?: BlocklistOption
  /** Your own check of each new destination. If it throws or takes 5 s, the request fails. */
  checkUrl?: UrlCheck
  /**
   * Notifies owners about their links. It must use the same store, and is closed with the
   * shortener.
   */
  notifier?: Notifier
  /** Limits each owner's calls that create links. */
  limiter?: RateLimiter
  clock?: ClockOption
  /** What short URLs start with. It may have a path. Destinations under it are rejected. */
  baseUrl?: string
  /** Additional short domains, served under the same scheme and path. Codes are unique within each. */
  domains?: readonly string[]
  /**
   * Other URLs that reach this service, starting with its listening address. Links to them would
   * loop.
   */
  listenUrls?: readonly string[]
  /** More words that can never be a code. */
  reserved?: readonly string[]
  /** Writes beyond this many are rejected as `overloaded`. 100,000 by default. */
  maxQueuedWrites?: number
  /** How many links can have clicks waiting to be stored. 500,000 by default. */
  maxBufferedLinks?: number
  /**
   * Receives operational events, such as outages and dropped clicks. Without it they become process
   * warnings.
   */
  onEvent?: EventListener
  onStoreCall?: StoreCallListener
}

/** Without its trailing slash. */
export const baseUrlOption: z.ZodType<string, string> = z.string().transform((text, context) => {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/\/+$/, '')
  }
  context.addIssue('must be an http or https URL with no query, such as https://go.example.com')
  return z.NEVER
})

export const codesOption = createPortSchema<CodeGenerator>('code generator', 'next')
export const cacheOption = createPortSchema<Cache>('cache', 'get', 'set', 'delete')
export const clicksOption = createPortSchema<ClickSink>('click sink', 'write', 'totals')
export const limiterOption = createPortSchema<RateLimiter>('rate limiter', 'consume')

export const listenersOption: z.ZodType<ClickListener[], ClickListener | ClickListener[]> = z
  .custom<ClickListener | ClickListener[]>()
  .transform((input) => [input].flat())
  .pipe(z.array(createCallbackSchema<ClickListener>()))

export const blocklistOption: z.ZodType<BlocklistOption | undefined> = z
  .custom<BlocklistOption>(
    (value) =>
      typeof value === 'object' && (Symbol.iterator in Object(value) || 'has' in Object(value)),
    'must be a list of domains',
  )
  .optional()

const localCacheLimits = z.strictObject({
  maxBytes: z
    .int()
    .min(1)
    .default(64 * 1024 * 1024),
  ttlSeconds: z.int().min(1).default(600),
})

export const shortenerOptionsSchema = z.strictObject({
  store: storeOption,
  codes: codesOption.optional(),
  cache: cacheOption.optional(),
  localCache: z.literal(false).or(localCacheLimits).prefault({}),
  cdn: cdnOption.optional(),
  clicks: clicksOption.optional(),
  onClicks: listenersOption.default([]),
  countries: createCallbackSchema<CountryLookup>().optional(),
  blocklist: blocklistOption,
  checkUrl: createCallbackSchema<UrlCheck>().optional(),
  onStoreCall: createCallbackSchema<StoreCallListener>().optional(),
  notifier: createPortSchema<Notifier>('notifier', 'publish')
    .refine((notifier) => notifier.eventSourceHook !== undefined, 'must come from createNotifier')
    .optional(),
  limiter: limiterOption.optional(),
  clock: clockOption,
  baseUrl: baseUrlOption.optional(),
  domains: z.array(domainOption).default([]),
  listenUrls: z.array(baseUrlOption).default([]),
  reserved: z.array(z.string()).default([]),
  maxQueuedWrites: z.int().min(1).default(100_000),
  maxBufferedLinks: z.int().min(1).default(500_000),
  onEvent: createCallbackSchema<EventListener>().optional(),
})
