import { type HotLink, SurehopError } from '@surehop/core'
import { openBackends } from '../compose/backends.ts'
import { describeCountryDatabase } from '../compose/countries.ts'
import { composeService } from '../compose/service.ts'
import { getLocalUrl } from '../config/listen-urls.ts'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'
import { createLazyCollector, createScraper, type MetricsCollector } from '../metrics/scrape.ts'
import { createApp, type InstanceReports } from '../transport/app.ts'
import { startHttpServer } from '../transport/http-server.ts'
import { createRequestListener } from '../transport/listener.ts'
import { startBackgroundTasks } from './background-tasks.ts'

export interface ServerUrls {
  /** The origin at which local clients reach the server. */
  localUrl: string
  baseUrl: string
}

export interface RunningServer extends ServerUrls {
  /** Resolves to the secret, or to undefined if the store has ever had an admin key. */
  createFirstAdminKey(): Promise<string | undefined>
  /** Drains requests, flushes the buffered clicks and closes the store. */
  stop(): Promise<void>
}

export interface ServerInstance extends RunningServer {
  collectMetrics: MetricsCollector
  getHotLinks(): Promise<HotLink[]>
}

/** A worker passes `clusterReports`, which cover all workers. */
export async function startInstance(
  settings: Settings,
  log: Log,
  clusterReports?: InstanceReports,
): Promise<ServerInstance> {
  const backends = await openBackends(settings, log, 'server')
  if (!backends.store.keys && !settings.adminKey) {
    throw new SurehopError(
      'invalid-option',
      'This store keeps no API keys, so set SUREHOP_ADMIN_KEY.',
    )
  }
  const http = await startHttpServer(settings.host, settings.port, log)
  if (backends.countries) {
    log.info(describeCountryDatabase(backends.countries), 'Loaded the country database.')
  }
  const localUrl = getLocalUrl(settings.host, http.port)
  const baseUrl = settings.baseUrl ?? localUrl
  const service = composeService(settings, backends, http.port, log)
  const collectMetrics = createLazyCollector(service)
  const getHotLinks = async (): Promise<HotLink[]> => service.links.hottest(Infinity)
  const reports = clusterReports ?? { scrape: createScraper(collectMetrics), getHotLinks }
  const app = createApp(service, settings, baseUrl, log, reports)
  http.attachListener(createRequestListener(service, settings, app, log, http.port), app)
  // Stores the base URL's host, also if no request ever arrives.
  await service.links.ready()

  if (settings.sendNotifications && settings.role !== 'redirect') service.notifier?.start()
  const backgroundTasks = startBackgroundTasks(service, settings, log)

  return {
    localUrl,
    baseUrl,
    collectMetrics,
    getHotLinks,
    createFirstAdminKey: async () => (await service.links.keys.createFirstAdmin())?.key,
    async stop() {
      await Promise.all([http.drain(), backgroundTasks.stop()])
      await service.close()
    },
  }
}
