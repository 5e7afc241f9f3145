import type { DesignBuilder } from '../../trap.ts'
import { createSurehopService, type NotificationService } from '../notification-service.ts'

/** A delivery's id is made of the event's id, the recipient and the channel, and is inserted before anything is sent. */
export const buildFixed: DesignBuilder<NotificationService> = async (env) => () =>
  createSurehopService(env)
