import type { ChangeFeed } from '../cache/change-feed.ts'
import type { OwnedEvent } from './event.ts'

/** What a component that raises events of its own, such as a shortener, needs from a notifier. */
export interface EventSourceHook {
  /** Makes the notifier use the caller's change feed of the same store instead of its own. */
  setFeed(feed: ChangeFeed): void
  /** True only if the cache shows that there are no subscribers. */
  hasNoSubscribers(): boolean
  hasSubscribers(): Promise<boolean>
  /** Whether `owner` is subscribed to `type`, or to any type if it is omitted. */
  isSubscribed(owner: string, type?: string): Promise<boolean>
  listSubscribers(): AsyncIterable<string>
  /** Skips the validation of a caller's event, whose size limit would reject a long one on every retry. */
  publish(event: OwnedEvent): Promise<unknown>
  /** Repeats `task` in a started notifier, `intervalMs` after each run, once someone has subscribed. */
  scheduleTask(intervalMs: number, task: (signal: AbortSignal) => Promise<unknown>): void
  /** Emits `notifications-delayed`, at a limited rate. */
  reportError(cause: unknown): void
}
