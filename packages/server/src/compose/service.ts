import { createShortener, type Notifier, type Shortener, type SurehopEvent } from '@surehop/core'
import { getLocalUrl, listListenUrls } from '../config/listen-urls.ts'
import type { Settings } from '../config/settings.ts'
import { type Log, logEvent } from '../logging/log.ts'
import { Meters } from '../metrics/meters.ts'
import type { Backends } from './backends.ts'
import { composeCdn } from './cdn.ts'
import { composeCodes } from './codes.ts'
import { composeLimits, type Limits } from './limits.ts'
import { composeNotifier } from './notifier.ts'

/** The application objects built from the settings. Only this directory imports adapters. */
export interface Service extends Pick<Backends, 'clickStream' | 'blocklist'> {
  meters: Meters
  notifier: Notifier | undefined
  links: Shortener
  limits: Limits
  /** Logs the event and counts it in the metrics. */
  emitEvent(event: SurehopEvent): void
  close(): Promise<void>
}

export function composeService(
  settings: Settings,
  backends: Backends,
  port: number,
  log: Log,
): Service {
  const meters = new Meters()
  function onEvent(event: SurehopEvent): void {
    meters.recordEvent(event)
    logEvent(log, event)
  }
  const { clickStream, blocklist } = backends
  const { cacheMegabytes } = settings
  const notifier = composeNotifier(settings, backends, onEvent)
  const links = createShortener({
    notifier,
    store: backends.store,
    codes: composeCodes(settings, backends, onEvent),
    cache: backends.cache,
    localCache: settings.cache !== 'none' && {
      maxBytes: cacheMegabytes && cacheMegabytes * 1024 * 1024,
      ttlSeconds: settings.cacheTtlSeconds,
    },
    cdn: composeCdn(settings),
    clicks: backends.clicks,
    onClicks: settings.onClicks,
    countries: backends.countries,
    blocklist: blocklist?.domains,
    checkUrl: settings.checkUrl,
    onStoreCall: meters.recordStoreCall,
    domains: settings.domains,
    reserved: settings.reserved,
    baseUrl: settings.baseUrl ?? getLocalUrl(settings.host, port),
    listenUrls: listListenUrls(settings, port),
    onEvent,
  })
  const limits = composeLimits(settings, backends, onEvent, meters.limiterRejections)
  return {
    links,
    limits,
    meters,
    notifier,
    clickStream,
    blocklist,
    emitEvent: onEvent,
    async close() {
      await Promise.allSettled(Object.values(limits).map((limiter) => limiter?.close?.()))
      await Promise.all([
        backends.limits?.close?.(),
        links.close().finally(() => Promise.all([clickStream?.close(), backends.queue?.close?.()])),
      ])
    },
  }
}
