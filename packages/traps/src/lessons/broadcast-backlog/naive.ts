import type { DesignBuilder } from '../../trap.ts'
import { type NotificationService, waitUntil } from '../notification-service.ts'

const WORKER_COUNT = 10

/** One queue for everything: first in, first out. */
export const buildNaive: DesignBuilder<NotificationService> =
  async ({ defer }) =>
  () => {
    const queue: [user: string, text: string][] = []
    let stopped = false
    defer(() => {
      stopped = true
    })
    return {
      async open(_, send) {
        async function runWorker(): Promise<void> {
          while (!stopped) {
            const message = queue.shift()
            if (message) await send(...message)
            else await waitUntil(() => stopped || queue.length > 0)
          }
        }
        for (let worker = 0; worker < WORKER_COUNT; worker++) void runWorker()
      },
      publish: async (_id, user, text) => queue.push([user, text]),
      broadcast: async (_id, users, text) =>
        queue.push(...users.map((user): [string, string] => [user, text])),
    }
  }
