import { isLoopbackHost } from '../domains/domain-state.ts'
import type { Domains } from '../domains/domains.ts'
import { createDestinationCheck, type DestinationCheck } from './destination.ts'

/** An IP address or a name without a dot, whose other ports usually belong to other services. */
const SHARED_HOST = /^(\[.*\]|[\d.]+|[^.]+)$/

/** Removes a trailing dot, and maps every loopback address to `localhost`. */
function normalizeHostname({ hostname }: URL): string {
  const name = hostname.replace(/\.$/, '')
  return isLoopbackHost(name) ? 'localhost' : name
}

/** Routers match a mount path in any case, and proxies may decode it first. */
function normalizeDirectory(url: URL): string {
  const decoded = url.pathname.replace(/%([2-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  )
  return `${decoded}/`.replace(/\/+/g, '/').toLowerCase()
}

/**
 * A domain in `baseUrls` matches on any port, since a proxy's back end is often reachable on another.
 * On `localhost` or an IP address, and in `listenUrls`, another port is another service.
 */
export function createOwnUrlMatcher(
  baseUrls: readonly string[],
  listenUrls: readonly string[] = [],
): (url: URL) => boolean {
  const byHostname = new Map<string, { port: string | undefined; directory: string }[]>()
  function addUrl(text: string, isDomainOnAnyPort: boolean): void {
    const url = new URL(text)
    const hostname = normalizeHostname(url)
    const port = isDomainOnAnyPort && !SHARED_HOST.test(hostname) ? undefined : url.port
    byHostname.getOrInsert(hostname, []).push({ port, directory: normalizeDirectory(url) })
  }
  for (const url of baseUrls) addUrl(url, true)
  for (const url of listenUrls) addUrl(url, false)

  return (url) =>
    byHostname
      .get(normalizeHostname(url))
      ?.some(
        ({ port = url.port, directory }) =>
          port === url.port && normalizeDirectory(url).startsWith(directory),
      ) ?? false
}

/** Rejects the service's own URLs, on the domains that it serves at the time of the check. */
export function createLoopCheck(domains: Domains, listenUrls: readonly string[]): DestinationCheck {
  let matchedDomains: readonly string[] | undefined
  let isOwnUrl: (url: URL) => boolean
  return createDestinationCheck((url) => {
    if (matchedDomains !== domains.additionalHosts) {
      matchedDomains = domains.additionalHosts
      isOwnUrl = createOwnUrlMatcher(domains.listBaseUrls(), listenUrls)
    }
    return isOwnUrl(url)
  })
}
