import ipaddr from 'ipaddr.js'
import { z } from 'zod'

export type AddressRange = [address: ipaddr.IPv4 | ipaddr.IPv6, prefixLength: number]

/** The syntax is checked with zod, because ipaddr.js also accepts forms such as "10" and "0x7f.1". */
export const addressRangeSchema: z.ZodType<string, string> = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], {
    error: 'must be IP addresses or CIDR ranges, such as 127.0.0.1,10.0.0.0/8',
  })
  .refine(
    (range) => !range.endsWith('/0'),
    'cannot be every address, which would turn the protection off',
  )

/** `text` must have passed `addressRangeSchema`. A single address gets the full prefix length. */
export function parseAddressRange(text: string): AddressRange {
  if (text.includes('/')) return ipaddr.parseCIDR(text)
  const address = ipaddr.process(text)
  return [address, address.kind() === 'ipv4' ? 32 : 128]
}
