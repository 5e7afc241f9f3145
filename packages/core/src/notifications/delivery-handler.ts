import type { RateLimiter } from '../limits/rate-limiter.ts'
import type { Clock } from '../runtime/clock.ts'
import { DAY_MS, HOUR_MS } from '../runtime/time-units.ts'
import type { DeliveryStatus } from '../storage/notification-store.ts'
import type { Message } from './channel.ts'
import { createDelivery, type DeliveryRecord, parseDeliveryId, toJobId } from './deliveries.ts'
import type { DeliveryLog } from './delivery-log.ts'
import type { Dispatcher } from './dispatcher.ts'
import { OPEN_DURATION_MS } from './endpoint-circuit-breaker.ts'
import { isSubscribedTo, type Preferences } from './preferences.ts'
import type { Providers } from './providers.ts'
import type { JobHandler } from './queue-worker.ts'
import { getQuietHoursEnd } from './quiet-hours.ts'
import type { Subscribers } from './subscribers.ts'
import { renderMessage, type Templates } from './templates.ts'

const EXPONENTIAL_RETRY_COUNT = 15
/** With the backoff below, about a day of retries. */
const MAX_FAILURES = 45
/** A recipient with a fallback channel should not wait for a day of retries. */
const FAILURES_BEFORE_FALLBACK = 5
/** While a circuit breaker stays open, most messages get no attempt. They fail after this time. */
const MAX_QUEUE_TIME_MS = { direct: 2 * DAY_MS, bulk: 7 * DAY_MS }
const MAX_STORED_ATTEMPTS = 200

/**
 * Exponential backoff with jitter, capped at a minute. After `EXPONENTIAL_RETRY_COUNT` failures the
 * delay is up to an hour.
 */
function computeBackoffMs(failures: number): number {
  const maxDelayMs =
    failures <= EXPONENTIAL_RETRY_COUNT ? Math.min(60_000, 1_000 * 2 ** failures) : HOUR_MS
  return Math.round(maxDelayMs * (0.5 + Math.random() / 2))
}

function hasExceededQueueTime(record: DeliveryRecord, now: number): boolean {
  const queuedAt = record.replayedAt ?? record.createdAt
  return now - queuedAt > MAX_QUEUE_TIME_MS[record.bulk ? 'bulk' : 'direct']
}

function getFallbackChannel({ fallback = {} }: Preferences, channel: string): string | undefined {
  return Object.hasOwn(fallback, channel) ? fallback[channel] : undefined
}

interface DeliveryHandlerOptions {
  clock: Clock
  deliveries: DeliveryLog
  subscribers: Subscribers
  dispatcher: Dispatcher
  templates: Templates
  marketingLimiter: RateLimiter
  providers: Providers
}

/**
 * Returns the handler for delivery jobs. Each run rereads the preferences, so changes apply to
 * queued messages.
 */
export function createDeliveryHandler(options: DeliveryHandlerOptions): JobHandler {
  const { clock, deliveries, dispatcher, subscribers, templates, marketingLimiter, providers } =
    options

  async function finishDelivery(
    record: DeliveryRecord,
    status: DeliveryStatus,
    reason?: string,
  ): Promise<undefined> {
    await deliveries.update({ ...record, status, reason })
    return undefined
  }

  async function failDelivery(
    record: DeliveryRecord,
    fallback: string | undefined,
  ): Promise<undefined> {
    // Enqueue the fallback first, so that a crash between the two writes repeats both and loses
    // neither.
    if (fallback) {
      const { content, recipient, bulk, counted } = record
      const fallbackDelivery = createDelivery(content, recipient, fallback, bulk, clock.now())
      await dispatcher.enqueue({ ...fallbackDelivery, counted })
    }
    const reason = record.attempts.length === 0 ? 'No provider was available.' : undefined
    return finishDelivery(record, 'failed', reason)
  }

  function buildMessage(
    { id, recipient, createdAt, content }: DeliveryRecord,
    { language }: Preferences,
  ): Message {
    const { type, data, urgent = false, expiresAt = null } = content
    return {
      id,
      eventId: content.id,
      type,
      recipient,
      data,
      urgent,
      createdAt,
      expiresAt,
      ...renderMessage(templates, type, data, language),
    }
  }

  return async (jobId) => {
    const record = await deliveries.get(parseDeliveryId(jobId))
    if (record?.status !== 'queued' || toJobId(record) !== jobId) return undefined
    const { content, channel, recipient } = record
    const { expiresAt = Infinity } = content
    const clampToExpiry = (time: number): number => Math.min(time, expiresAt)
    if (clock.now() >= expiresAt) return finishDelivery(record, 'expired')

    const preferences = await subscribers.read(recipient)
    const address = preferences?.[channel]
    if (!preferences || address === undefined || !isSubscribedTo(preferences, content.type)) {
      return finishDelivery(record, 'dropped', 'The recipient is no longer subscribed.')
    }
    const quietHoursEnd =
      !content.urgent &&
      preferences.quietHours &&
      getQuietHoursEnd(preferences.quietHours, clock.now())
    if (quietHoursEnd) return clampToExpiry(quietHoursEnd)

    const needsMarketingQuota = content.marketing && !record.counted
    if (needsMarketingQuota && !(await marketingLimiter.consume(recipient)).allowed) {
      return finishDelivery(record, 'dropped', 'The daily cap on marketing messages was reached.')
    }
    record.counted ||= needsMarketingQuota

    const result = await providers.sendWithFailover(
      record,
      buildMessage(record, preferences),
      address,
    )
    record.attempts = [...record.attempts, ...result.attempts].slice(-MAX_STORED_ATTEMPTS)
    if (result.outcome === 'sent') return finishDelivery(record, 'sent')

    const fallback = getFallbackChannel(preferences, channel)
    if (result.outcome === 'skipped' || (result.outcome === 'down' && !fallback)) {
      if (hasExceededQueueTime(record, clock.now())) return failDelivery(record, fallback)
      if (needsMarketingQuota) await deliveries.update(record)
      return clampToExpiry(clock.now() + Math.round(OPEN_DURATION_MS * (0.3 + Math.random())))
    }
    if (result.outcome === 'permanent') return failDelivery(record, fallback)
    record.failures++
    const maxFailures = fallback ? FAILURES_BEFORE_FALLBACK : MAX_FAILURES
    if (record.failures >= maxFailures) return failDelivery(record, fallback)
    await deliveries.update(record)
    return clampToExpiry(
      clock.now() + Math.max(result.retryAfterMs, computeBackoffMs(record.failures)),
    )
  }
}
