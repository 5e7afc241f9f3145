import { type Clock, sleep } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import type { ChangePage, Position } from '../storage/change-log.ts'

/**
 * How long an instance trusts its caches after it started a poll of the change log. Every instance
 * on a store must use the same value, which is why it is not a setting.
 */
const LEASE_MS = 100
/**
 * While a poll is pending, a timer ticks at this interval. Timeouts are counted in ticks, so time in
 * which the process is paused never counts against the store.
 */
export const POLL_TICK_MS = 25
/** A longer interval between two ticks is a pause. It is less than an edit takes to return. */
const MAX_TICK_GAP_MS = 75
const POLL_TIMEOUT_TICKS = 20
const OUTAGE_FAILURE_COUNT = 2
/** Time for a driver to replace its dead connections, which fail polls at once. */
const OUTAGE_TICKS = 10
/** In an outage polls continue this long after the last request, so that the next need not wait. */
const OUTAGE_POLLING_MS = 1_000

/**
 * The writer's side of guarantee G3. A lease that began before a commit expires within `LEASE_MS`
 * of it, and any later lease began with a poll that saw the change. The extra 2 ms allows for clock
 * drift.
 */
export function waitForLeaseExpiry(clock: Clock): Promise<void> {
  return sleep(clock, LEASE_MS + 2)
}

export interface FollowerOptions {
  read(after: Position | undefined): Promise<ChangePage>
  /** `hasGap` means that changes were missed, so every cached value may be stale. */
  apply(page: ChangePage, hasGap: boolean): void
  clock: Clock
  emit: EventListener
}

/** A time on both clocks. The monotonic one may stop while a machine is suspended. */
interface Timestamp {
  wall: number
  monotonic: number
}

interface Poll {
  startedAt: Timestamp
  succeeded: Promise<boolean>
}

/** The counters before the first poll that follows the latest success or pause. */
interface ObservationStart {
  pollCount: number
  /** Infinity until that poll starts. */
  tickCount: number
}

const NEVER: Timestamp = { wall: -Infinity, monotonic: -Infinity }

function getAge(timestamp: Timestamp, wall: number, monotonic: number): number {
  return Math.max(wall - timestamp.wall, monotonic - timestamp.monotonic)
}

/**
 * Follows one change log, and holds the lease on what is cached from it. It has no timer while no
 * poll is pending.
 *
 * A request gets a stale value only in an outage, and only failures since the last pause before the
 * request are evidence of one. During a freeze or an idle period the store may have recovered and
 * committed an edit.
 */
export class ChangeFollower {
  readonly #options: FollowerOptions
  readonly #clock: Clock
  #position: Position | undefined
  #leaseStart = NEVER
  #poll: Poll | undefined
  #pollCount = 0
  #tickCount = 0
  /** `#pollCount` at the latest failure. */
  #failedPollNumber = 0
  #observationStart: ObservationStart = { pollCount: 0, tickCount: Infinity }
  #lastObservedAt = NEVER
  #lastStaleResponseAt = NEVER
  isOutageReported = false

  constructor(options: FollowerOptions) {
    this.#options = options
    this.#clock = options.clock
  }

  /** Whether caches can be trusted right now. Renews early, so that steady traffic never waits. */
  hasValidLease(wall: number, monotonic: number): boolean {
    const age = getAge(this.#leaseStart, wall, monotonic)
    if (age < LEASE_MS / 2) return true
    if (age >= LEASE_MS) return false
    if (!this.#poll) this.#startPoll()
    return true
  }

  /** Resolves to true once caches hold nothing older than this call allows, or false in an outage. */
  async catchUp(): Promise<boolean> {
    this.#detectPause()
    let observationStart = this.#observationStart
    // A poll that began over a lease ago may have read the log before an edit that has returned.
    let isRecentEnough = !this.#poll || this.#getAge(this.#poll.startedAt) < LEASE_MS
    while (!this.#isOutageSince(observationStart)) {
      if (await (this.#poll ?? this.#startPoll()).succeeded) {
        if (isRecentEnough) return true
        observationStart = this.#observationStart
      }
      isRecentEnough = true
    }
    this.#lastStaleResponseAt = this.#lastObservedAt
    if (!this.#poll) this.#startPoll()
    return false
  }

  #isOutageSince({ pollCount, tickCount }: ObservationStart): boolean {
    return (
      this.#failedPollNumber - pollCount >= OUTAGE_FAILURE_COUNT &&
      this.#tickCount - tickCount >= OUTAGE_TICKS
    )
  }

  /** Restarts the observation if this process was paused or idle. Returns the time. */
  #detectPause(): Timestamp {
    if (this.#getAge(this.#lastObservedAt) >= MAX_TICK_GAP_MS) this.#restartObservation()
    this.#lastObservedAt = { wall: this.#clock.now(), monotonic: this.#clock.monotonic() }
    return this.#lastObservedAt
  }

  #restartObservation(): void {
    if (this.#observationStart.pollCount === this.#pollCount) return
    this.#observationStart = { pollCount: this.#pollCount, tickCount: Infinity }
  }

  #scheduleTick(callback: () => void): () => void {
    return this.#clock.after(POLL_TICK_MS, () => {
      this.#detectPause()
      this.#tickCount++
      callback()
    })
  }

  #startPoll(): Poll {
    const startedAt = this.#detectPause()
    this.#pollCount++
    const observationStart = this.#observationStart
    observationStart.tickCount = Math.min(observationStart.tickCount, this.#tickCount)
    const succeeded = this.#readWithTimeout()
      .then((page) => this.#handleSuccess(page, startedAt))
      .catch((error: unknown) => this.#handleFailure(error, observationStart))
    this.#poll = { startedAt, succeeded }
    return this.#poll
  }

  async #readWithTimeout(): Promise<ChangePage> {
    const timeout = Promise.withResolvers<never>()
    const timeoutTick = this.#tickCount + POLL_TIMEOUT_TICKS
    const onTick = (): void => {
      if (this.#tickCount < timeoutTick) {
        cancelTick = this.#scheduleTick(onTick)
        return
      }
      const timeoutMs = POLL_TIMEOUT_TICKS * POLL_TICK_MS
      timeout.reject(new Error(`Timed out after ${timeoutMs} ms reading the change log.`))
    }
    let cancelTick = this.#scheduleTick(onTick)
    try {
      return await Promise.race([this.#options.read(this.#position), timeout.promise])
    } finally {
      cancelTick()
    }
  }

  #handleSuccess(page: ChangePage, startedAt: Timestamp): true {
    this.#options.apply(page, this.#position !== undefined && page.start !== this.#position)
    this.#position = page.changes.at(-1)?.position ?? page.start
    this.#leaseStart = startedAt
    this.#poll = undefined
    this.#restartObservation()
    if (this.isOutageReported) {
      this.isOutageReported = false
      this.#options.emit({
        type: 'store-recovered',
        level: 'info',
        message: 'The store is reachable again.',
      })
    }
    return true
  }

  async #handleFailure(cause: unknown, observationStart: ObservationStart): Promise<false> {
    // The first failure is retried at once, and later ones after a tick.
    if (this.#pollCount - observationStart.pollCount > 1) {
      await new Promise<void>((resolve) => this.#scheduleTick(resolve))
    }
    this.#failedPollNumber = this.#pollCount
    this.#poll = undefined
    if (!this.isOutageReported && this.#isOutageSince(observationStart)) {
      this.isOutageReported = true
      const message =
        'The store is unreachable. Until it recovers, only links in a cache or a replica redirect.'
      this.#options.emit({ type: 'store-unreachable', level: 'warn', message, cause })
    }
    if (this.#getAge(this.#lastStaleResponseAt) < OUTAGE_POLLING_MS) this.#startPoll()
    return false
  }

  #getAge(timestamp: Timestamp): number {
    return getAge(timestamp, this.#clock.now(), this.#clock.monotonic())
  }
}
