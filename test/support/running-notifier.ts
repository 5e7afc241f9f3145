import { memoryStore } from '@surehop/adapters/memory'
import { createNotifier } from '@surehop/core'
import { createManualClock } from './clock.ts'

export const createEvent = (fields) => ({
  id: 'order-7',
  owner: 'ann',
  type: 'order.shipped',
  data: { order: { id: 7 }, items: 1_200 },
  ...fields,
})

/** A notifier that has started, with these preferences for the owner "ann". */
export async function startNotifier(channels, preferences, options) {
  const { clock = createManualClock(), store = memoryStore() } = options ?? {}
  const events = []
  const notifier = createNotifier({
    store,
    clock,
    channels,
    onEvent: (happened) => events.push(happened),
    ...options,
  })
  const subscribe = (owner, chosen) =>
    clock.advanceUntilSettled(notifier.setPreferences(owner, chosen))
  if (preferences) await subscribe('ann', preferences)
  notifier.start()
  const latest = async () => (await notifier.deliveries()).items
  return { notifier, clock, store, events, subscribe, latest }
}
