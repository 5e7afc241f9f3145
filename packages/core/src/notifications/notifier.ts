import type { Audience } from './broadcasts.ts'
import type { Channel } from './channel.ts'
import type { Delivery } from './deliveries.ts'
import type { DeliveryFilters } from './delivery-log.ts'
import type { Broadcast, NotificationEvent } from './event.ts'
import type { EventSourceHook } from './event-source-hook.ts'
import type { Preferences } from './preferences.ts'

/** Delivers events to people and programs, at least once, on the channels that each has chosen. */
export interface Notifier {
  /**
   * Replaces all of the owner's preferences. Without a channel, the owner is unsubscribed. Takes
   * about 100 ms.
   */
  setPreferences(owner: string, preferences: Preferences): Promise<Preferences>
  getPreferences(owner: string): Promise<Preferences>
  /** Resolves once the event is durable, with the ids of its deliveries. */
  publish(event: NotificationEvent): Promise<{ deliveries: string[] }>
  /**
   * Sends to `audience`, or to every subscriber, at a lower priority than other messages.
   * Idempotent.
   */
  broadcast(broadcast: Broadcast, audience?: Audience): Promise<{ recipients: number }>
  /** Newest first, with every attempt. They are kept for 30 days. */
  deliveries(filters?: DeliveryFilters): Promise<{ items: Delivery[]; nextCursor: string | null }>
  /** Requeues a failed delivery. If `owner` is set, it must be the recipient. */
  replay(id: string, owner?: string): Promise<Delivery>
  /** Returns the number of jobs in each queue. */
  backlog(): Promise<Record<string, number>>
  readonly channels: readonly Channel[]
  /** Used by `createShortener`, for link events. */
  readonly eventSourceHook: EventSourceHook
  /** Starts sending in this process, which then stays alive until `close`. */
  start(): void
  /** Waits for in-flight messages, and closes the channels. The caller closes the store. */
  close(): Promise<void>
}
