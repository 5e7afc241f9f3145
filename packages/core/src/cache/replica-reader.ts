import { Batcher } from '../runtime/batcher.ts'
import { type CircuitBreaker, createCircuitBreaker } from '../runtime/circuit-breaker.ts'
import type { Clock } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import type { Position } from '../storage/change-log.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { Replica } from '../storage/replica.ts'
import type { ChangeHistory } from './change-history.ts'

const TIMEOUT_MS = 500
const PROBE_INTERVAL_MS = 250
const MAX_QUEUED_READS = 100_000

interface ReplicaRow {
  record: LinkRecord
  position: Position | undefined
}

export interface ReaderOptions {
  history: ChangeHistory
  clock: Clock
  emit: EventListener
}

/** Reads single keys from one replica, with batching, a timeout and a circuit breaker. */
export class ReplicaReader {
  /** True from a failed read until the next successful one. */
  isDown = false
  readonly #replica: Replica
  readonly #history: ChangeHistory
  readonly #clock: Clock
  readonly #callWithBreaker: CircuitBreaker
  readonly #batchers: Batcher<string, ReplicaRow | undefined>[] = []
  #probedAt = -Infinity

  constructor(replica: Replica, subject: string, { history, clock, emit }: ReaderOptions) {
    this.#replica = replica
    this.#history = history
    this.#clock = clock
    this.#callWithBreaker = createCircuitBreaker({
      clock,
      timeoutMs: TIMEOUT_MS,
      subject: `replica ${subject}`,
      onDown: (cause) => {
        this.isDown = true
        const message = `Replica ${subject} is failing. Cache misses use another replica or the primary.`
        emit({ type: 'replica-outage', subject, level: 'warn', message, cause })
      },
      onUp: () => {
        this.isDown = false
        const message = `Replica ${subject} has recovered.`
        emit({ type: 'replica-recovered', subject, level: 'info', message })
      },
    })
  }

  /** Never rejects. A failure resolves to undefined, like a row that is not replicated yet. */
  get(key: string): Promise<ReplicaRow | undefined> {
    const partition = this.#history.getPartition(key)
    this.#batchers[partition] ??= new Batcher({
      send: (keys) => this.#callWithBreaker(() => this.#read(keys, partition)),
      clock: this.#clock,
      // Calls that are queued behind a hanging batch fail when it times out.
      timeoutMs: TIMEOUT_MS,
      maxQueued: MAX_QUEUED_READS,
      repeatable: false,
    })
    return this.#batchers[partition].add(key).catch(() => undefined)
  }

  /** Checks for recovery with a background read, at most once per `PROBE_INTERVAL_MS`. */
  probe(key: string): void {
    const now = this.#clock.monotonic()
    if (now - this.#probedAt < PROBE_INTERVAL_MS) return
    this.#probedAt = now
    void this.get(key)
  }

  async #read(keys: string[], partition: number): Promise<(ReplicaRow | undefined)[]> {
    const knownPosition = this.#history.getEndPosition(partition)
    const { records, position } = await this.#replica.get(keys, knownPosition, partition)
    return records.map((record) => record && { record, position })
  }
}
