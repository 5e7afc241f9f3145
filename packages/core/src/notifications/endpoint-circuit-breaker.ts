import { LRUCache } from 'lru-cache'
import type { Clock } from '../runtime/clock.ts'
import { ConcurrencyLimiter } from './concurrency-limiter.ts'

const FAILURE_THRESHOLD = 5
export const OPEN_DURATION_MS = 15_000
/** Per webhook, so that an unresponsive one occupies only a few of a worker's slots. */
const MAX_IN_FLIGHT = 8
/** The same protection against a slow webhook. The rest of its backlog is requeued. */
const MAX_WAITERS_WHEN_SLOW = 24

/** The circuit breaker of one provider, or of one address that can fail independently. */
class EndpointCircuitBreaker {
  readonly #clock: Clock
  /** Separate limiters, so that a direct message never waits for a broadcast. */
  readonly #limiters: Record<'direct' | 'bulk', ConcurrencyLimiter>
  #failureCount = 0
  #blockedUntil = 0

  constructor(clock: Clock, maxInFlight: number) {
    this.#clock = clock
    this.#limiters = {
      direct: new ConcurrencyLimiter(clock, maxInFlight, MAX_WAITERS_WHEN_SLOW),
      bulk: new ConcurrencyLimiter(clock, maxInFlight, Infinity),
    }
  }

  get isOpen(): boolean {
    return this.#failureCount >= FAILURE_THRESHOLD
  }

  /**
   * Resolves to a release function. Call it with the outcome, or with no arguments if nothing was
   * sent. Resolves to undefined if the endpoint is saturated or in a cooldown.
   */
  async acquire(
    bulk: boolean,
  ): Promise<((isHealthy?: boolean, cooldownMs?: number) => void) | undefined> {
    const clock = this.#clock
    const limiter = this.#limiters[bulk ? 'bulk' : 'direct']
    while (limiter.isFull) {
      const released = limiter.waitForRelease()
      if (!released) return undefined
      await released
    }
    if (clock.monotonic() < this.#blockedUntil) return undefined
    // While the breaker is open, one probe is allowed per `OPEN_DURATION_MS`.
    if (this.isOpen) this.#blockedUntil = clock.monotonic() + OPEN_DURATION_MS

    const release = limiter.acquire()
    return (isHealthy, cooldownMs = 0) => {
      release()
      if (isHealthy === undefined) return
      this.#failureCount = isHealthy ? 0 : this.#failureCount + 1
      const blockedUntil =
        clock.monotonic() + Math.max(cooldownMs, this.isOpen ? OPEN_DURATION_MS : 0)
      this.#blockedUntil = isHealthy ? 0 : Math.max(this.#blockedUntil, blockedUntil)
    }
  }
}

export function createEndpointBreakers(
  clock: Clock,
): (provider: string, address: string | undefined) => EndpointCircuitBreaker {
  const breakers = new LRUCache<string, EndpointCircuitBreaker>({ max: 10_000 })
  return (provider, address) => {
    const name = `${provider} ${address ?? ''}`
    const breaker =
      breakers.get(name) ??
      new EndpointCircuitBreaker(clock, address === undefined ? Infinity : MAX_IN_FLIGHT)
    breakers.set(name, breaker)
    return breaker
  }
}
