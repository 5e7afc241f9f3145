import { isIPv6 } from 'node:net'
import { hostname, networkInterfaces } from 'node:os'
import type { Settings } from './settings.ts'

/** The origin at which local clients reach a server that listens on `host` and `port`. */
export function getLocalUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host
  return new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin
}

/** Every known origin that reaches the listening socket without a proxy. */
export function listListenUrls(settings: Settings, port: number): string[] {
  const { host, baseUrl, domains } = settings
  const publicHosts = [baseUrl ?? [], domains.map((domain) => `http://${domain}`)]
    .flat()
    .map((url) => new URL(url).hostname)
  const addresses = Object.values(networkInterfaces()).flatMap((entries) => entries ?? [])
  const machineHosts =
    host === '0.0.0.0' || host === '::'
      ? [hostname(), ...addresses.map(({ address }) => address)]
      : []
  return [host, ...publicHosts, ...machineHosts]
    .filter((name) => isIPv6(name) || URL.canParse(`http://${name}`))
    .map((name) => getLocalUrl(name, port))
}
