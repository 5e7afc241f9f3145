import type { DesignBuilder } from '../../trap.ts'
import { createSurehopService, type NotificationService } from '../notification-service.ts'

/** Each channel has one queue for broadcasts and another for everything else, each with its own workers. */
export const buildFixed: DesignBuilder<NotificationService> = async (env) => () =>
  createSurehopService(env)
