import type { HotLink } from '@surehop/core'
import type { Service } from '../compose/service.ts'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'
import { type ApiHandler, createApiHandler } from './api-handler.ts'
import type { ApiRequest } from './api-request.ts'
import { createKeyAuthenticator } from './key-authentication.ts'
import { domainOperations } from './operations/domains.ts'
import { fileOperations, importOperation } from './operations/files.ts'
import { keyOperations } from './operations/keys.ts'
import { linkOperations } from './operations/links.ts'
import { createNotificationOperations } from './operations/notifications.ts'
import { createStatsOperations } from './operations/stats.ts'
import { createRequestLogger } from './request-log.ts'

interface ServerApiOptions {
  serverUrl: string
  getHotLinks(): Promise<HotLink[]>
  log: Log
}

/** The whole API, behind API keys and rate limits. */
export function createServerApiHandler(
  service: Service,
  settings: Settings,
  { serverUrl, getHotLinks, log }: ServerApiOptions,
): ApiHandler<ApiRequest> {
  return createApiHandler({
    links: service.links,
    operations: [
      ...linkOperations,
      ...createStatsOperations(getHotLinks),
      ...fileOperations,
      importOperation,
      ...keyOperations,
      ...domainOperations,
      ...(service.notifier ? createNotificationOperations(service.notifier) : []),
    ],
    authenticate: createKeyAuthenticator(service, settings),
    onOutcome: createRequestLogger(log),
    getServerUrl: () => serverUrl,
    usesApiKeys: true,
  })
}
