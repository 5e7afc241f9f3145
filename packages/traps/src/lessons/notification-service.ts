import { setTimeout as delay } from 'node:timers/promises'
import { createNotifier } from '@surehop/core'
import type { TrapEnvironment } from '../environment/environment.ts'

/** Sends one message through the provider. The race implements it, to observe each delivery. */
export type SendMessage = (user: string, text: string) => Promise<void>

/** The client interface of a notification service. */
export interface NotificationService {
  /** Registers `users` as recipients, and starts delivering through `send`. */
  open(users: string[], send: SendMessage): Promise<void>
  publish(id: string, user: string, text: string): Promise<unknown>
  broadcast(id: string, users: string[], text: string): Promise<unknown>
  /** Resolves to whether all queues are empty. */
  isIdle(): Promise<boolean>
}

/** Creates Surehop's notifier, with one channel that calls the race's `send`. */
export function createSurehopService(env: TrapEnvironment): NotificationService {
  let send: SendMessage
  const notifierPromise = env.getStore().then((store) => {
    const channels = [
      {
        name: 'sms',
        provider: 'race',
        address: String,
        send: ({ text }: { text: string }, user: string) => send(user, text),
      },
    ]
    const notifier = createNotifier({ store, channels, onEvent: () => {} })
    env.defer(notifier.close)
    return notifier
  })
  return {
    async open(users, provider) {
      send = provider
      const notifier = await notifierPromise
      await Promise.all(users.map((user) => notifier.setPreferences(user, { sms: user })))
      notifier.start()
    },
    publish: async (id, owner, text) =>
      (await notifierPromise).publish({ id, owner, type: 'notice', data: { text } }),
    broadcast: async (id, users, text) =>
      (await notifierPromise).broadcast({ id, type: 'notice', data: { text } }, users),
    async isIdle() {
      const notifier = await notifierPromise
      const jobCounts = Object.values(await notifier.backlog())
      return jobCounts.every((jobCount) => jobCount === 0)
    },
  }
}

const DELIVERY_TIMEOUT_MS = 30_000

/** Polls `condition`, because a race has no access to the internals of a design. */
export async function waitUntil(condition: () => Promise<boolean> | boolean): Promise<void> {
  const deadline = performance.now() + DELIVERY_TIMEOUT_MS
  while (!(await condition())) {
    if (performance.now() > deadline) {
      throw new Error(`Timed out after ${DELIVERY_TIMEOUT_MS} ms waiting for messages to be sent.`)
    }
    await delay(20)
  }
}
