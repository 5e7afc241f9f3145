import type { Position } from '../storage/change-log.ts'
import type { ChangeFeed } from './change-feed.ts'
import { RecentChanges } from './recent-changes.ts'

/**
 * The recent changes of each change log, for validating values from the shared cache and replicas.
 */
export class ChangeHistory {
  readonly #feed: ChangeFeed
  readonly #logs: RecentChanges[] = []

  constructor(feed: ChangeFeed) {
    this.#feed = feed
    feed.subscribe((page, hasGap, partition) => {
      if (hasGap || !this.#logs[partition]) this.#logs[partition] = new RecentChanges(page.start)
      this.#logs[partition].append(page)
    })
  }

  getPartition(key: string): number {
    return this.#feed.partitionOf(key)
  }

  /** Undefined until the key's log has been polled. */
  getRecentChanges(key: string): RecentChanges | undefined {
    return this.#logs[this.getPartition(key)]
  }

  getEndPosition(partition: number): Position | undefined {
    return this.#logs[partition]?.position
  }
}
