import type { DesignBuilder } from '../../trap.ts'
import type { NotificationService, SendMessage } from '../notification-service.ts'

export const buildPartial: DesignBuilder<NotificationService> = async ({ sql, gate }) => {
  await sql.query('CREATE TABLE sent (event TEXT)')
  let send: SendMessage
  return () => ({
    open: async (_, provider) => {
      send = provider
    },
    async publish(id, user, text) {
      if ((await sql.query('SELECT event FROM sent WHERE event = $1', id)).length > 0) return
      // The producer retries because the first attempt is slow, so it has not been recorded yet.
      await gate('before write')
      await send(user, text)
      await sql.query('INSERT INTO sent VALUES ($1)', id)
    },
    isIdle: async () => true,
  })
}
