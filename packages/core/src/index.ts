export type { ClickEvent } from './analytics/ingest/click-accumulator.ts'
export type { CountryLookup } from './analytics/ingest/country.ts'
export type { HotLink } from './analytics/ingest/hot-links.ts'
export type { ClickListener } from './analytics/ingest/listener-queue.ts'
export type { Visitor } from './analytics/ingest/visitor.ts'
export type { Count, Stats, StatsRange } from './analytics/query/stats.ts'
export type { ApiKey, ApiKeys, KeyRequest, NewApiKey } from './auth/api-keys.ts'
export {
  type Alphabet,
  type AlphabetOption,
  base36,
  base62,
  unambiguous,
} from './codes/alphabet.ts'
export type { CodeGenerator, CodeRequest } from './codes/code-generator.ts'
export { type CounterCodesOptions, counterCodes } from './codes/counter.ts'
export { hashCodes } from './codes/hash.ts'
export { type PoolCodesOptions, poolCodes } from './codes/pool.ts'
export { type RandomCodesOptions, randomCodes } from './codes/random.ts'
export { type ShuffledCodesOptions, shuffledCodes } from './codes/shuffled.ts'
export { type SnowflakeCodesOptions, snowflakeCodes } from './codes/snowflake.ts'
export { createRateLimiter, type RateLimiterOptions } from './limits/create-rate-limiter.ts'
export type { OutagePolicy } from './limits/outage.ts'
export type { RateLimiter } from './limits/rate-limiter.ts'
export { type LimitSlots, swappedLimits } from './limits/swapped-limits.ts'
export type { CdnOptions, Purge } from './links/cdn.ts'
export type { Domain, LinkRef } from './links/domains/domains.ts'
export type { Link, LinkStatus } from './links/link.ts'
export type { AddDomainResult } from './links/manage-domains.ts'
export type { Actor, CreateRequest, Creator, ListRequest, UpdateRequest } from './links/requests.ts'
export type { SweepOptions } from './links/sweep.ts'
export type { BlockedDomains } from './links/url-policy/blocklist.ts'
export type { UrlCheck } from './links/url-policy/url-policy.ts'
export { type Channel, DeliveryError, type Message } from './notifications/channel.ts'
export type { NotifierOptions } from './notifications/compose-notifier.ts'
export type { Delivery } from './notifications/deliveries.ts'
export type { Broadcast, NotificationEvent } from './notifications/event.ts'
export type { Notifier } from './notifications/notifier.ts'
export type { Preferences } from './notifications/preferences.ts'
export type { Template, Templates } from './notifications/templates.ts'
export type { Redirect, Resolution } from './redirect/resolver.ts'
export type { Clock, ClockOption } from './runtime/clock.ts'
export { type ErrorCode, SurehopError } from './runtime/errors.ts'
export type { SurehopEvent } from './runtime/events.ts'
export { createNotifier } from './shortener/create-notifier.ts'
export { createShortener } from './shortener/create-shortener.ts'
export type { Readings } from './shortener/readings.ts'
export type { CreateResult, LinkPage, Shortener, ShortenOptions } from './shortener/shortener.ts'
export type { ShortenerOptions } from './shortener/shortener-options.ts'
export type { Cache, CacheEntry } from './storage/cache.ts'
export type { Change, ChangePage, Position } from './storage/change-log.ts'
export type { ClickBatch, ClickCounts, ClickSink, LinkClicks } from './storage/click-sink.ts'
export type { CodePool } from './storage/code-pool.ts'
export {
  type DayId,
  type DayRow,
  type DayStore,
  FOLD_BATCHES,
  FOLD_LEASE_MS,
  type Fold,
  firstDayOf,
  monthOf,
} from './storage/day-store.ts'
export type { Job, JobQueue, Lease } from './storage/job-queue.ts'
export { KEYS_CHANGED, type KeyRecord, type KeyStore, type Scope } from './storage/key-store.ts'
export type {
  AlgorithmName,
  Decision,
  LimitCall,
  LimitRule,
  LimitStore,
  Rate,
} from './storage/limit-store.ts'
export type { LinkRecord, LinkSettings } from './storage/link-record.ts'
export type { RedirectStatus } from './storage/link-settings.ts'
export {
  ALIKE_LIMIT,
  type ExpiryQuery,
  fingerprintOf,
  type Listing,
  type ListQuery,
} from './storage/listing.ts'
export {
  type DeliveryQuery,
  type DeliveryRow,
  type DeliveryStatus,
  type NotificationStore,
  type Outbox,
  type OutboxEntry,
  PREFERENCES_CHANGED,
  type PreferenceRow,
} from './storage/notification-store.ts'
export type { Ranges } from './storage/ranges.ts'
export type { Replica, ReplicaRead } from './storage/replica.ts'
export type { Slots, Swap, SwapResult } from './storage/slots.ts'
export type { LinkWrite, Store } from './storage/store.ts'
export type { UseClaim, Uses } from './storage/uses.ts'
export type { ExportedLink } from './transfer/export-links.ts'
export type { Importer } from './transfer/import-links.ts'
export type { ImportOutcome } from './transfer/import-row.ts'
export type { ImportedLink } from './transfer/imported-link.ts'
export type { StateEntry } from './transfer/state.ts'
export type { StateChange } from './transfer/state-change.ts'
