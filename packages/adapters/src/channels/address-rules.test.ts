import { expect, test } from 'vitest'
import { allowSchema, createAddressRule } from './address-rules.ts'
import { createEndpointSchema } from './endpoint.ts'

const splitWords = (text) => text.trim().split(/\s+/)
const isAllowedByDefault = createAddressRule([])

test.each(
  splitWords(`
    0.0.0.0 127.0.0.1 127.255.0.1 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1
    100.64.0.1 192.0.0.1 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd00::1 fec0::1 ff02::1 2001:db8::1 100::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 ::10.0.0.1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1
    2002:7f00:1::1 2001::1 example.com 134744072`),
)('%s is rejected', (address) => expect(isAllowedByDefault(address)).toBe(false))

test.each(
  splitWords('8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808'),
)('%s is public', (address) => expect(isAllowedByDefault(address)).toBe(true))

test('allow permits only the listed addresses and ranges', () => {
  const isAllowed = createAddressRule([
    '127.0.0.1',
    '10.1.0.0/16',
    'fd00::/8',
    '::ffff:192.168.1.0/120',
  ])
  const named = splitWords('127.0.0.1 ::ffff:127.0.0.1 10.1.255.1 fd12::1 192.168.1.9')
  expect(named.filter(isAllowed)).toEqual(named)
  expect(splitWords('127.0.0.2 ::1 10.2.0.1 fc00::1 192.168.2.1').filter(isAllowed)).toEqual([])
})

test.each(splitWords('localhost 10 10.0.0.0/33 10.0.0.0/ ::/129'))('allow rejects %s', (entry) => {
  expect(allowSchema.safeParse([entry]).success).toBe(false)
})

test.each(
  splitWords(`
    http://2130706433/ http://0x7f.1/ http://127.1/ http://[::1]/ http://[::ffff:10.0.0.1]/
    ftp://example.com/ https://user:pass@example.com/ example.com`),
)('%s is not a valid endpoint', (url) =>
  expect(createEndpointSchema(isAllowedByDefault).safeParse(url).success).toBe(false),
)
