import type { RateLimiterOptions } from '../limits/create-rate-limiter.ts'
import type { RateLimiter } from '../limits/rate-limiter.ts'
import { type Clock, sleep } from '../runtime/clock.ts'
import { getRootMessage } from '../runtime/errors.ts'
import type { EventListener } from '../runtime/events.ts'
import { HOUR_MS } from '../runtime/time-units.ts'
import { type Channel, DeliveryError, type Message } from './channel.ts'
import type { Attempt, DeliveryRecord } from './deliveries.ts'
import { createEndpointBreakers } from './endpoint-circuit-breaker.ts'

const SEND_TIMEOUT_MS = 10_000
const MAX_RETRY_AFTER_MS = 6 * HOUR_MS
/** A provider's `retryAfterMs` pauses all of its messages, for at most this long. */
const MAX_COOLDOWN_MS = 60_000
const TOKEN_TIMEOUT_MS = 5_000

/**
 * `skipped`: no provider was available, which does not count as a failure of the message. `down`:
 * the same, because every provider's circuit breaker is open.
 */
interface SendResult {
  outcome: 'sent' | 'permanent' | 'failed' | 'skipped' | 'down'
  attempts: Attempt[]
  retryAfterMs: number
}

interface Provider {
  channel: Channel
  /** The channel's name and the provider's. */
  name: string
  /** Limits this provider's broadcasts, across all workers. */
  rateLimiter: RateLimiter
}

interface ProvidersOptions {
  /** By name. */
  channels: Map<string, Channel[]>
  createLimiter(rule: RateLimiterOptions): RateLimiter
  clock: Clock
  emit: EventListener
}

/** Truncates the message, and removes the characters that some databases reject. */
function toStorableMessage(error: unknown): string {
  return getRootMessage(error).slice(0, 300).toWellFormed().replaceAll('\0', '')
}

/** Tries a channel's providers in order, each through its circuit breaker. */
export class Providers {
  readonly #byChannel = new Map<string, Provider[]>()
  readonly #getBreaker: ReturnType<typeof createEndpointBreakers>
  readonly #clock: Clock
  readonly #emit: EventListener

  constructor({ channels, createLimiter, clock, emit }: ProvidersOptions) {
    function createProvider(channel: Channel): Provider {
      const name = `${channel.name} ${channel.provider}`
      return { channel, name, rateLimiter: createLimiter({ name, rate: channel.rate ?? '100/s' }) }
    }
    for (const [name, sameNameChannels] of channels)
      this.#byChannel.set(name, sameNameChannels.map(createProvider))
    this.#getBreaker = createEndpointBreakers(clock)
    this.#clock = clock
    this.#emit = emit
  }

  async sendWithFailover(
    delivery: DeliveryRecord,
    message: Message,
    address: unknown,
  ): Promise<SendResult> {
    const { bulk } = delivery
    const providers = this.#byChannel.get(delivery.channel) ?? []
    const result: SendResult = { outcome: 'skipped', attempts: [], retryAfterMs: 0 }
    let openBreakerCount = 0
    for (const provider of providers) {
      const { channel, name, rateLimiter } = provider
      const endpoint = channel.target?.(address)
      const breaker = this.#getBreaker(name, endpoint)
      // Reaching the rate limit is not a provider failure, so it does not cause a failover.
      if (bulk && !breaker.isOpen && !(await this.#takeToken(rateLimiter))) break
      const release = await breaker.acquire(bulk)
      if (!release) {
        if (breaker.isOpen && ++openBreakerCount === providers.length) result.outcome = 'down'
        continue
      }
      // The message may have expired during the waits above, or during the previous provider's
      // attempt.
      if (this.#clock.now() >= (message.expiresAt ?? Infinity)) {
        release()
        break
      }

      const wasOpen = breaker.isOpen
      const attempt: Attempt = { at: this.#clock.now(), provider: channel.provider }
      result.attempts.push(attempt)
      let cause: unknown
      try {
        await this.#send(channel, message, address)
        result.outcome = 'sent'
        release(true)
      } catch (error) {
        const { permanent = false, retryAfterMs = 0 } = error instanceof DeliveryError ? error : {}
        const waitMs = Math.min(retryAfterMs, MAX_RETRY_AFTER_MS)
        cause = error
        attempt.error = toStorableMessage(error)
        result.outcome = permanent ? 'permanent' : 'failed'
        result.retryAfterMs = Math.max(result.retryAfterMs, waitMs)
        release(permanent, Math.min(waitMs, MAX_COOLDOWN_MS))
      }
      // Only a provider's breaker is reported to the operator, not that of one user's address.
      if (endpoint === undefined && breaker.isOpen !== wasOpen)
        this.#reportBreakerState(provider, breaker.isOpen, cause)
      if (result.outcome !== 'failed') break
    }
    return result
  }

  /** Rejects after `SEND_TIMEOUT_MS`, even if the channel ignores its abort signal. */
  #send(channel: Channel, message: Message, address: unknown): Promise<void> {
    const controller = new AbortController()
    const send = async (): Promise<void> => channel.send(message, address, controller.signal)
    return new Promise((resolve, reject) => {
      const cancel = this.#clock.after(SEND_TIMEOUT_MS, () => {
        reject(new Error(`Timed out after ${SEND_TIMEOUT_MS} ms waiting for the provider.`))
        controller.abort()
      })
      send().then(resolve, reject).finally(cancel)
    })
  }

  async #takeToken(rateLimiter: RateLimiter): Promise<boolean> {
    const deadline = this.#clock.monotonic() + TOKEN_TIMEOUT_MS
    while (this.#clock.monotonic() < deadline) {
      const { allowed, retryAfterMs } = await rateLimiter.consume('broadcasts')
      if (allowed) return true
      if (retryAfterMs > TOKEN_TIMEOUT_MS) break
      // Jitter, so that the waiting jobs do not all request the same token.
      await sleep(this.#clock, retryAfterMs + Math.random() * 250)
    }
    return false
  }

  #reportBreakerState({ channel, name: subject }: Provider, isOpen: boolean, cause: unknown): void {
    const description = `The ${channel.name} provider "${channel.provider}"`
    if (isOpen) {
      const message = `${description} is failing, and its circuit breaker is open.`
      this.#emit({ type: 'provider-outage', level: 'warn', subject, cause, message })
    } else {
      const message = `${description} has recovered.`
      this.#emit({ type: 'provider-recovered', level: 'info', subject, message })
    }
  }
}
