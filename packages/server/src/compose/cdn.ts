import { once } from 'node:events'
import { request as httpRequest } from 'node:http'
import { request as httpsRequest } from 'node:https'
import type { CdnOptions, Purge } from '@surehop/core'
import type { Settings } from '../config/settings.ts'

/** For an uncached path, a cache responds with 404, and nginx's purge module with 412. */
const NOT_CACHED_STATUSES = [404, 412]

/** Sends `PURGE` for a link's path with the link's own `Host`, which fetch would not allow. */
async function sendPurgeRequest(cacheUrl: URL, shortUrl: URL, signal: AbortSignal): Promise<void> {
  const request = cacheUrl.protocol === 'https:' ? httpsRequest : httpRequest
  const options = {
    method: 'PURGE',
    path: shortUrl.pathname,
    headers: { Host: shortUrl.host },
    agent: false,
    signal,
  }
  const [response] = await once(request(cacheUrl, options).end(), 'response')
  const status = response.resume().statusCode
  if (status >= 300 && !NOT_CACHED_STATUSES.includes(status)) {
    throw new Error(`${cacheUrl.origin} responded with ${status}`)
  }
}

export function composeCdn(settings: Settings): CdnOptions | undefined {
  const { cdnSeconds: seconds, cdnHotSeconds: hotSeconds, cdnPurgeUrl, cdnPurge } = settings
  if (seconds === undefined) return undefined
  const purge: Purge = (link, signal) =>
    Promise.all([
      ...cdnPurgeUrl.map((cacheUrl) =>
        sendPurgeRequest(new URL(cacheUrl), new URL(link.shortUrl ?? ''), signal),
      ),
      (async () => cdnPurge?.(link, signal))(),
    ])
  return { seconds, hotSeconds, purge }
}
