import type { IncomingMessage } from 'node:http'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'
import type { ClientAddressResolver } from './client-address.ts'

/** A proxy adds its headers to every request, so checking a sample is enough. */
const REQUESTS_PER_SAMPLE = 64
const INITIAL_SAMPLE_COUNT = 1_000
const PROXY_HEADERS = ['x-forwarded-for', 'forwarded', 'x-real-ip', 'x-forwarded-proto']

/**
 * Warns once about each setting that a server behind a proxy lacks. Any client can send proxy
 * headers, so they only cause a warning and never change a response.
 */
export function createProxyConfigCheck(
  settings: Settings,
  addressResolver: ClientAddressResolver,
  log: Log,
): (req: IncomingMessage) => void {
  let shouldWarnOfBaseUrl = settings.baseUrl === undefined
  let shouldWarnOfUntrustedProxy = true
  let requestCount = 0
  return (req) => {
    if (++requestCount > INITIAL_SAMPLE_COUNT && requestCount % REQUESTS_PER_SAMPLE !== 0) return
    if (!PROXY_HEADERS.some((name) => req.headers[name] !== undefined)) return
    if (shouldWarnOfBaseUrl) {
      shouldWarnOfBaseUrl = false
      log.warn(
        'Requests come through a proxy, but SUREHOP_BASE_URL is not set, so short links name the address behind it. Set it to the public one.',
      )
    }
    if (shouldWarnOfUntrustedProxy && !addressResolver.isFromProxy(req)) {
      shouldWarnOfUntrustedProxy = false
      log.warn(
        { peer: req.socket.remoteAddress },
        'Requests come through a proxy that SUREHOP_TRUST_PROXY does not list, so all its visitors share one address, country and limit. If the peer is your proxy, list it.',
      )
    }
  }
}
