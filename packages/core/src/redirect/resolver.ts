import type { ClickBuffer } from '../analytics/ingest/click-buffer.ts'
import { type CountryLookup, encodeCountry } from '../analytics/ingest/country.ts'
import { AgentClassifier, BOT, type Visitor } from '../analytics/ingest/visitor.ts'
import type { LeasedCache } from '../cache/leased-cache.ts'
import { type Cdn, EXPIRY_MARGIN_SECONDS } from '../links/cdn.ts'
import type { ClickLimits } from '../links/click-limits.ts'
import { findByCodeVariant, isPossibleCode } from '../links/code-variants.ts'
import type { Domains } from '../links/domains/domains.ts'
import type { LateLimits } from '../links/late-limit.ts'
import type { UrlPolicy } from '../links/url-policy/url-policy.ts'
import type { Clock } from '../runtime/clock.ts'
import { SurehopError } from '../runtime/errors.ts'
import { quoteInput } from '../runtime/validation.ts'
import { toLinkKey } from '../storage/link-key.ts'
import { hasExpired, isPermanent } from '../storage/link-record.ts'
import type { RedirectStatus } from '../storage/link-settings.ts'
import type { CachedLink } from './cached-link.ts'
import { appendVisitorQuery } from './forward-query.ts'

export interface Redirect {
  status: 'active'
  url: string
  /** Omitted for 302. */
  redirectStatus?: RedirectStatus
  /** How long a browser may cache a permanent redirect. */
  maxAgeSeconds?: number
  /** How long a CDN may cache the redirect. */
  sharedMaxAgeSeconds?: number
  /** The link has expired or is used up, and `url` is its fallback. No click was counted. */
  fallback?: true
}

export type Resolution =
  | Redirect
  | { status: 'gone' }
  | { status: 'not-found' }
  /** A bot or a HEAD request for a link with `maxClicks`, which must not use a click or see `url`. */
  | { status: 'preview' }

/** A cached redirect hides edits and clicks, so even a permanent one has a short lifetime. */
const PERMANENT_MAX_AGE_SECONDS = 90

interface ResolverDependencies {
  cache: LeasedCache<CachedLink>
  clicks: ClickBuffer
  limits: ClickLimits
  lateLimits: LateLimits
  domains: Domains
  urlPolicy: UrlPolicy
  countries: CountryLookup | undefined
  cdn: Cdn | undefined
  clock: Clock
}

/** Resolves a code to a redirect, and records the click. */
export class Resolver {
  readonly #dependencies: ResolverDependencies
  readonly #agentClassifier = new AgentClassifier()

  constructor(dependencies: ResolverDependencies) {
    this.#dependencies = dependencies
  }

  /** Returns undefined if the result requires a read of the store. `domains` must be current at `now`. */
  resolveFromCache(
    code: string,
    visitor: Visitor | undefined,
    now: number,
    monotonic: number,
  ): Resolution | undefined {
    if (typeof code !== 'string') return undefined
    const { domains, cache } = this.#dependencies
    // "?" separates the code from the namespace in a key, so it could select another domain's link.
    if (code.includes('?')) return undefined
    const namespace = domains.resolveHost(visitor?.host)
    if (namespace === undefined) return { status: 'not-found' }
    const link = cache.peek(toLinkKey(code, namespace), now, monotonic)
    if (link === undefined) return undefined
    const inactiveResolution = this.#resolveInactiveLink(link, now)
    if (inactiveResolution || link.settings?.maxClicks || link.settings?.unknownSetting)
      return inactiveResolution
    return this.#recordClickAndRedirect(link, visitor, now, true)
  }

  async resolveFromStore(code: string, visitor: Visitor | undefined): Promise<Resolution> {
    const { domains, cache, limits, lateLimits, clock } = this.#dependencies
    const namespace = domains.resolveHost(visitor?.host)
    if (namespace === undefined) return { status: 'not-found' }
    const readLink = (spelling: string): Promise<CachedLink | undefined> =>
      cache.get(toLinkKey(spelling, namespace))
    // Only the store can confirm that the exact code does not exist, so this throws in an outage.
    const exact = isPossibleCode(code) ? await readLink(code) : undefined
    const link = exact ?? (await findByCodeVariant(code, true, readLink))
    if (!link) return { status: 'not-found' }
    const inactiveResolution = this.#resolveInactiveLink(link, clock.now())
    if (inactiveResolution) return inactiveResolution

    const { key, settings } = link
    if (settings?.unknownSetting) {
      const message = `This link has the setting ${quoteInput(settings.unknownSetting)}, which this instance does not know. Upgrade Surehop.`
      throw new SurehopError('store-unavailable', message)
    }
    if (settings?.maxClicks) {
      if (settings.limitStartsAt) await lateLimits.chargeEarlierClicks(key, settings.limitStartsAt)
      const isPreview =
        visitor?.method === 'HEAD' || this.#agentClassifier.classifyVisitor(visitor) === BOT
      const hasCapacity = isPreview
        ? limits.hasClicksLeft(key, settings.maxClicks)
        : limits.takeClick(key, settings.maxClicks)
      if (!(await hasCapacity)) {
        settings.usedUp = true
        return this.#resolveEndedLink(link)
      }
      if (isPreview) return { status: 'preview' }
    }
    return this.#recordClickAndRedirect(link, visitor, clock.now(), link === exact)
  }

  #resolveInactiveLink(link: CachedLink, now: number): Resolution | undefined {
    const { settings } = link
    if (link.url === null || this.#isBlocked(link)) return { status: 'gone' }
    if (settings?.unknownSetting) return undefined
    if (settings?.startsAt && now < settings.startsAt) return { status: 'not-found' }
    return hasExpired(link, now) || settings?.usedUp ? this.#resolveEndedLink(link) : undefined
  }

  #recordClickAndRedirect(
    link: CachedLink,
    visitor: Visitor | undefined,
    now: number,
    exact: boolean,
  ): Redirect {
    const { settings, expiresAt } = link
    if (visitor?.method !== 'HEAD') {
      this.#dependencies.clicks.add(
        link.key,
        this.#agentClassifier.classifyVisitor(visitor),
        this.#getCountry(visitor),
        visitor?.referrer,
        now,
      )
    }
    const redirect: Redirect = { status: 'active', url: link.url as string }
    const { cdn, cache } = this.#dependencies
    // A redirect served in an outage may be stale, and a CDN would keep it after the recovery.
    const isCacheable = settings === null || settings.cacheableBy === 'all'
    const isCdnCacheable = cdn && exact && isCacheable && cache.hasValidLease(link.key, now)
    const cdnSeconds = isCdnCacheable ? cdn.getLifetimeSeconds(link, visitor, now) : 0
    if (cdnSeconds > 0) redirect.sharedMaxAgeSeconds = cdnSeconds
    if (settings === null) return redirect

    if (settings.forwardQuery && visitor?.query) {
      redirect.url = appendVisitorQuery(redirect.url, visitor.query)
    }
    if (settings.redirectStatus) redirect.redirectStatus = settings.redirectStatus
    if (isPermanent(settings.redirectStatus) && settings.cacheableBy !== 'none') {
      // The browser's lifetime can start as late as the end of the CDN's.
      const secondsUntilExpiry = Math.floor(((expiresAt ?? Infinity) - now) / 1_000)
      const cdnSecondsWithMargin = cdnSeconds > 0 ? cdnSeconds + EXPIRY_MARGIN_SECONDS : 0
      redirect.maxAgeSeconds = Math.min(
        PERMANENT_MAX_AGE_SECONDS,
        secondsUntilExpiry - cdnSecondsWithMargin,
      )
    }
    return redirect
  }

  #resolveEndedLink({ settings }: CachedLink): Resolution {
    const url = settings?.fallbackUrl
    return url && !this.#dependencies.urlPolicy.isBlockedUrl(url)
      ? { status: 'active', url, fallback: true }
      : { status: 'gone' }
  }

  #isBlocked(link: CachedLink): boolean {
    const { urlPolicy } = this.#dependencies
    if (link.checkedBlocklistVersion === urlPolicy.version) return false
    if (urlPolicy.isBlockedUrl(link.url)) return true
    link.checkedBlocklistVersion = urlPolicy.version
    return false
  }

  #getCountry(visitor: Visitor | undefined): number {
    if (!visitor?.address || visitor.country) return encodeCountry(visitor?.country)
    try {
      return encodeCountry(this.#dependencies.countries?.(visitor.address))
    } catch {
      // A lookup that fails must not fail the redirect.
      return 0
    }
  }
}
