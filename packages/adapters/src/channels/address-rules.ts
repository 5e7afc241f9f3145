import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { z } from 'zod'

type Address = ipaddr.IPv4 | ipaddr.IPv6
type Range = [Address, number]

/** Whether a connection to `address` is allowed. False if it is not an IP address. */
export type AddressRule = (address: string) => boolean

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')

function parseAddress(text: string): Address | undefined {
  // isIP goes first, because ipaddr.js also takes forms such as "10" and "0x7f.1".
  if (!isIP(text) || !ipaddr.isValid(text)) return undefined
  return ipaddr.process(text)
}

function parseRange(text: string): Range | undefined {
  const [, host = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? []
  const address = parseAddress(host)
  if (!address) return undefined
  const width = address.kind() === 'ipv4' ? 32 : 128
  if (prefix === undefined) return [address, width]
  const mapped = width === 32 && host.includes(':')
  const bits = Number(prefix) - (mapped ? 96 : 0)
  return bits >= 0 && bits <= width ? [address, bits] : undefined
}

function isPublic(address: Address): boolean {
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast'
  // On an IPv6-only network, every IPv4 host is reached through this prefix.
  if (address.match(NAT64)) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(12)))
  // ipaddr.js calls all unassigned space unicast, and that includes IPv4-compatible addresses.
  return address.match(GLOBAL_UNICAST) && address.range() === 'unicast'
}

export const allowSchema = z
  .array(
    z
      .string()
      .trim()
      .refine((text) => parseRange(text) !== undefined, 'must be an IP address or a CIDR range'),
  )
  .default([])

/** Permits public addresses, and those within the addresses and CIDR ranges of `allow`. */
export function createAddressRule(allow: string[]): AddressRule {
  const ranges = allow.map(parseRange).filter((range) => range !== undefined)
  return (text) => {
    const address = parseAddress(text)
    if (!address) return false
    if (isPublic(address)) return true
    return ranges.some(
      ([base, bits]) => base.kind() === address.kind() && address.match(base, bits),
    )
  }
}

/** The URL's host if it is an IP address. Parsing has already rewritten decimal and hex forms. */
export function getLiteralAddress(url: URL): string | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '')
  return isIP(host) ? host : undefined
}
