import { z } from 'zod'
import { ChangeFeed } from '../cache/change-feed.ts'
import { createRateLimiter, type RateLimiterOptions } from '../limits/create-rate-limiter.ts'
import type { RateLimiter } from '../limits/rate-limiter.ts'
import { type ClockOption, clockOption } from '../runtime/clock.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { createEventEmitter, type EventListener } from '../runtime/events.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { HOUR_MS } from '../runtime/time-units.ts'
import {
  createCallbackSchema,
  createPortSchema,
  parseInput,
  parseOptions,
} from '../runtime/validation.ts'
import type { JobQueue } from '../storage/job-queue.ts'
import { SlotClient } from '../storage/slots.ts'
import type { Store } from '../storage/store.ts'
import { storeOption } from '../storage/store.ts'
import { MAX_QUEUED_WRITES, RETENTION_MS } from './bounds.ts'
import { createBroadcaster } from './broadcasts.ts'
import type { Channel } from './channel.ts'
import { presentDelivery } from './deliveries.ts'
import { createDeliveryHandler } from './delivery-handler.ts'
import { DeliveryLog } from './delivery-log.ts'
import { Dispatcher } from './dispatcher.ts'
import { eventSchema, type OwnedEvent } from './event.ts'
import type { EventSourceHook } from './event-source-hook.ts'
import type { Notifier } from './notifier.ts'
import {
  checkPreferences,
  isSubscribedTo,
  listPrimaryChannels,
  PREFERENCE_FIELDS,
} from './preferences.ts'
import { recordPreferencesTime } from './preferences-time.ts'
import { Providers } from './providers.ts'
import { Subscribers } from './subscribers.ts'
import { TaskRunner } from './task-runner.ts'
import { mergeTemplates, type Templates, templatesSchema } from './templates.ts'

export interface NotifierOptions {
  store: Store
  /** Of several with one name, the later ones are fallback providers. */
  channels: Channel[]
  /** The store's own by default. */
  queue?: JobQueue
  templates?: Templates
  /** Marketing messages for each recipient in any 24 hours. 3 by default. */
  marketingCap?: number
  clock?: ClockOption
  onEvent?: EventListener
}

export const channelOption = createPortSchema<Channel>('channel', 'address', 'send').refine(
  ({ name, provider }) =>
    /^[a-z][a-z\d]{0,30}$/i.test(name) &&
    !PREFERENCE_FIELDS.includes(name) &&
    typeof provider === 'string',
  'must have a name of letters and digits, and a provider',
)

const notifierOptionsSchema = z.strictObject({
  store: storeOption,
  channels: z.array(channelOption),
  queue: createPortSchema<JobQueue>('job queue', 'add', 'take', 'finish', 'size').optional(),
  templates: templatesSchema.default({}),
  marketingCap: z.int().min(1).max(10_000).default(3),
  clock: clockOption,
  onEvent: createCallbackSchema<EventListener>().optional(),
})

const CONCURRENCY = { direct: 64, bulk: 256, chunks: 1 }

/** `defaultTemplates` apply wherever the options have none for an event type and language. */
export function composeNotifier(input: NotifierOptions, defaultTemplates: Templates): Notifier {
  const options = parseOptions(notifierOptionsSchema, input)
  const { store, clock, onEvent, queue = store.jobs } = options
  if (!store.notifications) throw createUnsupportedError('A notifier', 'notifications')
  if (!store.slots) throw createUnsupportedError('A notifier', 'slots')
  if (!queue) throw createUnsupportedError('A notifier', 'jobs')
  const emit = createEventEmitter(onEvent)
  const feed = new ChangeFeed(store, clock, () => {})
  const subscribers = new Subscribers(store.notifications, feed, clock)
  const deliveries = new DeliveryLog(store.notifications, clock)
  const dispatcher = new Dispatcher(deliveries, queue, clock)
  const slots = new SlotClient(store.slots, clock, MAX_QUEUED_WRITES)
  const taskRunner = new TaskRunner(subscribers, clock, emit)
  // The providers of each channel, in the order in which they are tried.
  const channels = Map.groupBy(options.channels, ({ name }) => name)

  const createLimiter = (rule: RateLimiterOptions): RateLimiter =>
    createRateLimiter({ ...rule, store: store.limits, clock, onEvent: emit })
  const deliver = createDeliveryHandler({
    clock,
    deliveries,
    dispatcher,
    subscribers,
    templates: mergeTemplates(defaultTemplates, options.templates),
    marketingLimiter: createLimiter({
      name: 'marketing',
      rate: `${options.marketingCap}/day`,
      algorithm: 'sliding-log',
    }),
    providers: new Providers({ channels, createLimiter, clock, emit }),
  })
  const chunkWorker = dispatcher.getQueueWorker('audience')
  const broadcaster = createBroadcaster({
    clock,
    slots,
    queueWorker: chunkWorker,
    publish: async (content, recipient) =>
      dispatcher.publish(content, recipient, await subscribers.read(recipient), true),
  })

  for (const name of channels.keys()) {
    taskRunner.addQueueWorker(dispatcher.getChannelWorker(name, false), CONCURRENCY.direct, deliver)
    taskRunner.addQueueWorker(dispatcher.getChannelWorker(name, true), CONCURRENCY.bulk, deliver)
  }
  taskRunner.addQueueWorker(chunkWorker, CONCURRENCY.chunks, broadcaster.fanOut)
  taskRunner.addRepeatingTask(HOUR_MS, (signal) =>
    deliveries.dropBefore(clock.now() - RETENTION_MS, signal),
  )

  async function publish({ owner, ...content }: OwnedEvent): Promise<string[]> {
    return dispatcher.publish(content, owner, await subscribers.getCached(owner), false)
  }

  const eventSourceHook: EventSourceHook = {
    setFeed: (sharedFeed) => subscribers.setFeed(sharedFeed),
    hasNoSubscribers: () => subscribers.isKnownToBeEmpty(),
    hasSubscribers: () => subscribers.hasAny(),
    async isSubscribed(owner, type) {
      const preferences = await subscribers.getCached(owner)
      return preferences !== undefined && (type === undefined || isSubscribedTo(preferences, type))
    },
    listSubscribers: () => subscribers.listRecipients(),
    publish,
    scheduleTask: (intervalMs, task) => taskRunner.addRepeatingTask(intervalMs, task),
    reportError: taskRunner.reportError,
  }

  return {
    eventSourceHook,
    async setPreferences(owner, preferences) {
      const recipient = parseInput(ownerSchema, owner, 'owner')
      const validated = checkPreferences(preferences, await subscribers.read(recipient), channels)
      const isSubscribed = listPrimaryChannels(validated).length > 0
      await recordPreferencesTime(slots, recipient, clock.now())
      await subscribers.put(recipient, isSubscribed ? validated : null)
      return isSubscribed ? validated : {}
    },
    getPreferences: async (owner) =>
      (await subscribers.read(parseInput(ownerSchema, owner, 'owner'))) ?? {},
    publish: async (event) => ({
      deliveries: await publish(parseInput(eventSchema, event, 'event')),
    }),
    broadcast: (broadcast, audience = subscribers.listRecipients()) =>
      broadcaster.start(broadcast, audience),
    deliveries: (filters = {}) => deliveries.list(filters),
    replay: async (id, owner) => presentDelivery(await dispatcher.replay(id, owner)),
    backlog: () => dispatcher.getBacklog(),
    channels: options.channels,
    start: () => taskRunner.start(),
    async close() {
      await taskRunner.stop()
      await Promise.all(options.channels.map((channel) => channel.close?.()))
    },
  }
}
