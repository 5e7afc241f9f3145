import { Batcher } from '../runtime/batcher.ts'
import { createCircuitBreaker } from '../runtime/circuit-breaker.ts'
import type { Clock } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import type { Cache, CacheEntry } from '../storage/cache.ts'
import type { Position } from '../storage/change-log.ts'
import type { ChangeHistory } from './change-history.ts'

const TIMEOUT_MS = 100
const TTL_MS = 3_600_000
const MAX_QUEUED_CALLS = 100_000

const ignoreError = (): undefined => undefined

/**
 * Validates reads from a `Cache`. Each value is stored with the log position known before it was
 * loaded, and is used only if the log shows no change to its key since. A missed delete, a late set
 * and a failure all result in a cache miss.
 */
export class SharedTier<Value> {
  hits = 0
  readonly #history: ChangeHistory
  readonly #getBatcher: Batcher<string, string | undefined>
  readonly #setBatcher: Batcher<CacheEntry, undefined>
  readonly #deleteBatcher: Batcher<string, undefined>
  readonly #keyPrefix: string

  /** `keyPrefix` names the format of the values, so that releases can share a cache. */
  constructor(
    cache: Cache,
    keyPrefix: string,
    history: ChangeHistory,
    clock: Clock,
    emit: EventListener,
  ) {
    this.#keyPrefix = keyPrefix
    this.#history = history

    function createBatcher<Item, Result>(
      operation: string,
      send: (items: Item[]) => Promise<Result[]>,
    ): Batcher<Item, Result> {
      // One circuit breaker per operation, because a full cache rejects writes but still serves
      // reads.
      const callWithBreaker = createCircuitBreaker({
        clock,
        timeoutMs: TIMEOUT_MS,
        subject: 'the shared cache',
        onDown: (cause) =>
          emit({
            type: 'cache-outage',
            subject: operation,
            level: 'warn',
            message: `Shared cache ${operation} are failing. Cache misses use the store.`,
            cause,
          }),
        onUp: () =>
          emit({
            type: 'cache-recovered',
            subject: operation,
            level: 'info',
            message: `Shared cache ${operation} have recovered.`,
          }),
      })
      return new Batcher({
        send: (items) => callWithBreaker(() => send(items)),
        clock,
        maxQueued: MAX_QUEUED_CALLS,
        repeatable: false,
      })
    }
    this.#getBatcher = createBatcher('reads', (keys) => cache.get(keys))
    this.#setBatcher = createBatcher('writes', (entries) =>
      cache.set(entries, TTL_MS).then(() => []),
    )
    this.#deleteBatcher = createBatcher('deletes', (keys) => cache.delete(keys).then(() => []))
  }

  async get(key: string): Promise<Value | undefined> {
    try {
      const text = await this.#getBatcher.add(this.#keyPrefix + key)
      if (text === undefined) return undefined
      const [position, value]: [Position, Value] = JSON.parse(text)
      if (!this.#history.getRecentChanges(key)?.isUnchangedSince(key, position)) return undefined
      this.hits++
      return value
    } catch {
      return undefined
    }
  }

  async readThrough(
    key: string,
    load: (key: string) => Promise<Value | undefined>,
  ): Promise<Value | undefined> {
    const cached = await this.get(key)
    if (cached !== undefined) return cached
    const position = this.#history.getRecentChanges(key)?.position
    const value = await load(key)
    if (value !== undefined && position !== undefined) {
      this.#setBatcher
        .add({ key: this.#keyPrefix + key, value: JSON.stringify([position, value]) })
        .catch(ignoreError)
    }
    return value
  }

  /** Best-effort removal of an old destination. Correctness does not depend on it. */
  evict(key: string): void {
    this.#deleteBatcher.add(this.#keyPrefix + key).catch(ignoreError)
  }
}
