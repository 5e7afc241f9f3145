import { Analytics } from '../analytics/analytics.ts'
import { type ApiKeys, createApiKeys } from '../auth/api-keys.ts'
import { ChangeFeed } from '../cache/change-feed.ts'
import { ChangeHistory } from '../cache/change-history.ts'
import { LeasedCache } from '../cache/leased-cache.ts'
import { ReplicaTier } from '../cache/replica-tier.ts'
import { SharedTier } from '../cache/shared-tier.ts'
import { randomCodes } from '../codes/random.ts'
import type { RateLimiter } from '../limits/rate-limiter.ts'
import { ReservedWords } from '../links/alias.ts'
import { Cdn } from '../links/cdn.ts'
import { CodeAllocator } from '../links/code-allocator.ts'
import { createLinkCreator } from '../links/creation.ts'
import { DomainRegistry } from '../links/domains/domain-registry.ts'
import { Domains } from '../links/domains/domains.ts'
import { LinkEvents } from '../links/events/link-events.ts'
import { LinkWatcher } from '../links/events/link-watcher.ts'
import { LateLimits } from '../links/late-limit.ts'
import { LinkPurger } from '../links/link-purger.ts'
import { LinkRepository } from '../links/link-repository.ts'
import { Reservations } from '../links/reservations.ts'
import { createLoopCheck } from '../links/url-policy/loop-check.ts'
import { UrlPolicy } from '../links/url-policy/url-policy.ts'
import {
  CACHED_LINK_FORMAT,
  type CachedLink,
  estimateCachedBytes,
  toCachedLink,
} from '../redirect/cached-link.ts'
import { Resolver } from '../redirect/resolver.ts'
import type { Clock } from '../runtime/clock.ts'
import { createEventEmitter, type EventListener } from '../runtime/events.ts'
import { callStore, READ_TIMEOUT_MS } from '../runtime/timeout.ts'
import { parseOptions } from '../runtime/validation.ts'
import type { Cache } from '../storage/cache.ts'
import type { ClickSink } from '../storage/click-sink.ts'
import { createMemoryClicks } from '../storage/memory-clicks.ts'
import type { Replica } from '../storage/replica.ts'
import { SlotClient } from '../storage/slots.ts'
import { createTimedSink, createTimedStore } from '../storage/timed-store.ts'
import type { TransferContext } from '../transfer/transfer-context.ts'
import type { Readings } from './readings.ts'
import { type ShortenerOptions, shortenerOptionsSchema } from './shortener-options.ts'

/** The components of a shortener. */
export interface ShortenerDependencies extends TransferContext {
  emit: EventListener
  resolver: Resolver
  lateLimits: LateLimits
  getReadings(): Readings
  keys: ApiKeys
  limiter: RateLimiter | undefined
  isStoreReady(): Promise<boolean>
  closeAdapters(): Promise<void>
}

function createFallbackSink(emit: EventListener): ClickSink {
  const message =
    'This store keeps no clicks, so they last only as long as the process. Pass "clicks".'
  emit({ type: 'clicks-not-durable', level: 'warn', message })
  return createMemoryClicks()
}

/** The tiers between the local cache and the primary. Without any, no history is kept. */
function createCacheTiers(
  cache: Cache | undefined,
  replicas: readonly Replica[],
  { feed, clock, emit }: { feed: ChangeFeed; clock: Clock; emit: EventListener },
): { shared?: SharedTier<CachedLink>; replicas?: ReplicaTier<CachedLink> } {
  if (!cache && replicas.length === 0) return {}
  const history = new ChangeHistory(feed)
  const shared =
    cache && new SharedTier<CachedLink>(cache, CACHED_LINK_FORMAT, history, clock, emit)
  if (replicas.length === 0) return { shared }
  return {
    shared,
    replicas: new ReplicaTier(replicas, { history, clock, emit, convert: toCachedLink }),
  }
}

export function composeDependencies(input: ShortenerOptions): ShortenerDependencies {
  const options = parseOptions(shortenerOptionsSchema, input)
  const { clock, baseUrl, cache, limiter, countries, onStoreCall, codes = randomCodes() } = options
  const store = onStoreCall ? createTimedStore(options.store, clock, onStoreCall) : options.store
  const emit = createEventEmitter(options.onEvent)
  const domains = new Domains(baseUrl, options.domains, options.listenUrls[0])
  const reserved = new ReservedWords(options.reserved)
  const feed = new ChangeFeed(store, clock, emit)
  const slots = store.slots && new SlotClient(store.slots, clock, options.maxQueuedWrites)
  const hook = options.notifier?.eventSourceHook
  hook?.setFeed(feed)
  const refreshDomains = (): Promise<void> | undefined => domainRegistry.refresh()
  const events = hook && new LinkEvents({ hook, store, slots, domains, refreshDomains, clock })
  const repository = new LinkRepository(store, clock, options.maxQueuedWrites, events)
  const codeAllocator = new CodeAllocator(repository, codes, reserved)
  const domainRegistry = new DomainRegistry({ domains, repository, slots, feed, clock })
  const { shared, replicas } = createCacheTiers(cache, store.replicas ?? [], { feed, clock, emit })
  let storeLookups = 0
  const linkCache = new LeasedCache({
    feed,
    clock,
    load(key) {
      storeLookups++
      return repository.get(key).then((record) => record && toCachedLink(record))
    },
    estimateBytes: estimateCachedBytes,
    local: options.localCache,
    shared,
    replicas,
  })
  const sink = options.clicks ?? store.clicks ?? createFallbackSink(emit)
  const analytics = new Analytics({
    sink: onStoreCall ? createTimedSink(sink, clock, onStoreCall) : sink,
    listeners: options.onClicks,
    describeKey: (key) => domains.describeKey(key),
    maxLinks: options.maxBufferedLinks,
    clock,
    emit,
  })
  const cdn = options.cdn && new Cdn(options.cdn, domains, clock, emit)
  const urlPolicy = new UrlPolicy(options.blocklist, options.checkUrl, clock)
  const linkWatcher =
    events && new LinkWatcher({ events, repository, clicks: analytics.buffer, urlPolicy, clock })
  if (linkWatcher) analytics.setWatcher(linkWatcher)
  const lateLimits = new LateLimits(sink, repository.limits, clock)
  const hasSubscribers = async (): Promise<boolean> => hook?.hasSubscribers() ?? false

  return {
    clock,
    emit,
    store,
    sink,
    slots,
    domains,
    domainRegistry,
    rules: {
      checkDestination: createLoopCheck(domains, options.listenUrls),
      domains,
      reserved,
      reuseByDefault: codes.repeats ?? false,
    },
    repository,
    create: createLinkCreator(
      codeAllocator,
      slots && new Reservations(slots, repository, codeAllocator),
    ),
    onCommitted: (key) => shared?.evict(key),
    cdn,
    purger: new LinkPurger({ store, sink, repository, slots, hasSubscribers, clock }),
    lateLimits,
    resolver: new Resolver({
      cache: linkCache,
      clicks: analytics.buffer,
      limits: repository.limits,
      lateLimits,
      domains,
      urlPolicy,
      countries,
      cdn,
      clock,
    }),
    analytics,
    urlPolicy,
    getReadings: () => ({
      lookups: {
        local: linkCache.localHits,
        shared: shared?.hits ?? 0,
        replica: replicas?.hits ?? 0,
        store: storeLookups,
      },
      localCacheBytes: linkCache.localBytes,
      queued: repository.queueDepths,
      clicks: {
        ...analytics.buffer.getReadings(),
        missedByListeners: analytics.listeners.reduce((sum, { dropped }) => sum + dropped, 0),
      },
    }),
    keys: createApiKeys(store.keys, feed, clock),
    limiter,
    isStoreReady: () =>
      callStore(clock, READ_TIMEOUT_MS, () =>
        Promise.all([store.get(['healthz']), store.checkWritable?.()]),
      ).then(
        () => true,
        () => false,
      ),
    async closeAdapters() {
      // The other adapters may use the store while closing, so it is closed last.
      try {
        await linkWatcher?.close()
        await options.notifier?.close()
        await Promise.all([codes, cache, sink, limiter].map((adapter) => adapter?.close?.()))
      } finally {
        await store.close()
      }
    },
  }
}
