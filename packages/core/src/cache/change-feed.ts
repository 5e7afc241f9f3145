import type { Clock } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import type { ChangePage } from '../storage/change-log.ts'
import type { Store } from '../storage/store.ts'
import { ChangeFollower } from './change-follower.ts'

type ChangeListener = (page: ChangePage, hasGap: boolean, partition: number) => void

/**
 * Follows all of a store's change logs. Each has its own lease, so that the outage of one partition
 * does not affect the others.
 */
export class ChangeFeed {
  readonly #store: Store
  readonly #partitionOf: Store['partitionOf']
  readonly #clock: Clock
  readonly #emit: EventListener
  readonly #followers: ChangeFollower[] = []
  readonly #listeners: ChangeListener[] = []

  constructor(store: Store, clock: Clock, emit: EventListener) {
    this.#store = store
    this.#partitionOf = store.partitionOf?.bind(store)
    this.#clock = clock
    // An outage lasts from the first partition that fails until the last one recovers.
    let unreachableCount = 0
    this.#emit = (event) => {
      const isFailure = event.type === 'store-unreachable'
      unreachableCount += isFailure ? 1 : -1
      if (unreachableCount === (isFailure ? 1 : 0)) emit(event)
      else if (!isFailure) this.#pollUnreachablePartitions()
    }
  }

  /** Followers poll only on demand, so one without traffic would never notice the recovery. */
  #pollUnreachablePartitions(): void {
    this.#followers.forEach((follower) => {
      if (follower.isOutageReported) void follower.catchUp()
    })
  }

  subscribe(listener: ChangeListener): void {
    this.#listeners.push(listener)
  }

  partitionOf(key: string): number {
    return this.#partitionOf?.(key) ?? 0
  }

  getFollower(key: string): ChangeFollower {
    const partition = this.partitionOf(key)
    this.#followers[partition] ??= new ChangeFollower({
      read: (after) => this.#store.changes(after, partition),
      apply: (page, hasGap) => {
        for (const listener of this.#listeners) listener(page, hasGap, partition)
      },
      clock: this.#clock,
      emit: this.#emit,
    })
    return this.#followers[partition]
  }
}
