import ipaddr from 'ipaddr.js'

export type Address = ipaddr.IPv4 | ipaddr.IPv6

/** Some proxies append the client's port. An IPv4 address in IPv6 form becomes plain IPv4. */
export function parseAddress(text: string): Address | undefined {
  const octets = /^(?:::ffff:)?(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})(?::\d+)?$/i
    .exec(text)
    ?.slice(1)
    .map(Number)
  if (octets) return octets.every((octet) => octet < 256) ? new ipaddr.IPv4(octets) : undefined
  const addressText = text.replace(/^\[(.+)\](:\d+)?$/, '$1')
  return addressText.length < 60 && ipaddr.IPv6.isValid(addressText)
    ? ipaddr.process(addressText)
    : undefined
}

/** An IPv4 address, or the /64 of an IPv6 address, because one customer usually has a whole /64. */
export function getNetwork(addressText: string | undefined): string {
  const address = parseAddress(addressText ?? '')
  if (!(address instanceof ipaddr.IPv6)) return address?.toString() ?? 'unknown'
  const prefixGroups = address.parts.slice(0, 4).map((part) => part.toString(16))
  return `${prefixGroups.join(':')}::/64`
}
