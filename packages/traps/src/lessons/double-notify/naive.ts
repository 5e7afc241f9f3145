import type { DesignBuilder } from '../../trap.ts'
import type { NotificationService, SendMessage } from '../notification-service.ts'

/** Every publish sends a message, because a retry cannot be distinguished from a new event. */
export const buildNaive: DesignBuilder<NotificationService> = async () => () => {
  let send: SendMessage
  return {
    open: async (_, provider) => {
      send = provider
    },
    publish: (_id, user, text) => send(user, text),
    isIdle: async () => true,
  }
}
