// Sends notifications in a separate process, so that its memory can be measured. The argument is a
// `NotificationJob` as JSON.

import { setTimeout as delay } from 'node:timers/promises'
import { type Channel, createNotifier } from '@surehop/core'
import { openByUrl } from '@surehop/testing/databases'

export interface NotificationJob {
  url: string
  kind: 'events' | 'broadcast'
  /** Each recipient must get exactly one message. */
  recipientCount: number
}

export interface NotificationResult {
  seconds: number
  wrong: number
  /** The time from publish to delivery, for each message that has a timestamp. */
  latenciesMs: number[]
}

const CALLER_COUNT = 50
const URGENT_INTERVAL_MS = 100
const DELIVERY_TIMEOUT_MS = 30_000

const { url, kind, recipientCount }: NotificationJob = JSON.parse(process.argv[2] ?? '')
const store = await openByUrl(url)

const messageCounts = new Uint8Array(recipientCount)
const latenciesMs: number[] = []
let deliveredCount = 0
let lastDeliveryAt = 0
const channel: Channel<string> = {
  name: 'email',
  provider: 'none',
  rate: '1000000/s',
  address: String,
  async send({ urgent, data }, address) {
    if (data.at) latenciesMs.push(performance.now() - Number(data.at))
    if (urgent) return
    messageCounts[Number(address)] = (messageCounts[Number(address)] ?? 0) + 1
    deliveredCount++
    lastDeliveryAt = performance.now()
  },
}
const notifier = createNotifier({ store, channels: [channel] })
for (let start = 0; start < recipientCount; start += 5_000) {
  const indexes = Array.from(
    { length: Math.min(5_000, recipientCount - start) },
    (_, i) => start + i,
  )
  await store.notifications.putPreferences(
    indexes.map((n) => ({ recipient: `user${n}`, preferences: `{"email":"${n}"}` })),
  )
}

let publishedCount = 0
function publishEvent(recipient: number, urgent: boolean): Promise<unknown> {
  const data = { at: performance.now() }
  return notifier.publish({
    id: `event-${publishedCount++}`,
    owner: `user${recipient}`,
    type: 'code',
    urgent,
    data,
  })
}

async function publishSequentially(): Promise<void> {
  while (publishedCount < recipientCount) await publishEvent(publishedCount, false)
}

const startedAt = performance.now()
notifier.start()
if (kind === 'events') await Promise.all(Array.from({ length: CALLER_COUNT }, publishSequentially))
else await notifier.broadcast({ id: 'news', type: 'news', data: { text: 'Our newsletter' } })
lastDeliveryAt ||= performance.now()
while (
  deliveredCount < recipientCount &&
  performance.now() - lastDeliveryAt < DELIVERY_TIMEOUT_MS
) {
  if (kind === 'broadcast') await publishEvent(0, true)
  await delay(URGENT_INTERVAL_MS)
}
await notifier.close()
await store.close()

const result: NotificationResult = {
  seconds: (lastDeliveryAt - startedAt) / 1_000,
  wrong: messageCounts.filter((messageCount) => messageCount !== 1).length,
  latenciesMs,
}
console.log(JSON.stringify(result))
