import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { SUREHOP_BIN } from '@surehop/testing/processes'
import * as fc from 'fast-check'
import ipaddr from 'ipaddr.js'
import { open } from 'maxmind'
import { expect, onTestFinished, test } from 'vitest'
import { runNode } from '#support/cli'
import { BROWSER, createTestDirectory as createTempDirectory, startTestServer } from '#support/http'
import { OLD_URL } from '#support/shortener'
import { countryDatabase, updateCountryDatabase } from './index.ts'
import { encodeCountryDatabase } from './mmdb-writer.ts'

const BUILT_AT = new Date('2030-02-03T04:05:06Z')
const METADATA = { builtAt: BUILT_AT, databaseType: 'Test', description: 'Test data', ipVersion: 6 }

const encodeIpv4Database = (country, last = 0xffff_ffffn, metadata = METADATA) =>
  encodeCountryDatabase([{ first: 0n, last, country }], metadata)

function writeDatabase(content) {
  const directory = createTempDirectory()
  const path = join(directory, 'countries.mmdb')
  writeFileSync(path, content)
  return { directory, path }
}

async function startHttpServer(respond) {
  const server = createServer((request, response) => respond(response, request))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/data`
}

test('the bundled database covers IPv4 and IPv6, and has its date and credit', async () => {
  const findCountry = await countryDatabase()
  // These addresses are only looked up in the file.
  const addresses = ['193.0.6.139', '::ffff:193.0.6.139', '2001:67c:2e8::1', '200.160.2.3']
  expect(addresses.map(findCountry)).toEqual(['NL', 'NL', 'NL', 'BR'])
  for (const address of ['10.0.0.1', '127.0.0.1', '192.168.1.1', '::1', 'fd00::1', '2002:808::1']) {
    expect(findCountry(address), address).toBeUndefined()
  }
  expect(findCountry.builtAt.getTime()).toBeGreaterThan(Date.parse('2026-06-01'))
  expect(findCountry.description).toMatch(/IPFire Project.*CC BY-SA 4\.0/)
})

test('ranges keep their exact bounds, also inside one /24', async () => {
  const ranges = [
    { first: 0xc000_0203n, last: 0xc000_0209n, country: 'FR' },
    { first: 0x2001_0db8n << 96n, last: (0x2001_0db8n << 96n) + 4n, country: 'NZ' },
  ]
  const findCountry = await countryDatabase(
    writeDatabase(encodeCountryDatabase(ranges, METADATA)).path,
  )
  const addresses = ['192.0.2.2', '192.0.2.3', '192.0.2.9', '192.0.2.10']
  expect(addresses.map(findCountry)).toEqual([undefined, 'FR', 'FR', undefined])
  expect(['2001:db8::4', '2001:db8::5'].map(findCountry)).toEqual(['NZ', undefined])
  expect(findCountry.builtAt).toEqual(BUILT_AT)
})

test('the IPv6 search agrees with the general reader, in every notation', async () => {
  const findCountry = await countryDatabase()
  const reader = await open(findCountry.path)
  const group = fc.oneof(fc.constant(0), fc.nat(0xff), fc.nat(0xffff))
  const firstGroup = fc.constantFrom(0, 0x2001, 0x2400, 0x2600, 0x2804, 0x2a00, 0x2a02, 0x2c0f)
  const countries = new Set()
  const property = fc.property(fc.tuple(firstGroup, ...Array(7).fill(group)), (groups) => {
    const address = new ipaddr.IPv6(groups)
    fc.pre(!address.isIPv4MappedAddress())
    const expected = reader.get(address.toFixedLengthString())?.country_code
    countries.add(expected)
    expect(findCountry(address.toRFC5952String())).toBe(expected)
    expect(findCountry(address.toFixedLengthString().toUpperCase())).toBe(expected)
  })
  fc.assert(property, { seed: 1, numRuns: 5_000 })
  expect(countries.size).toBeGreaterThan(20)
  expect(['::c100:68b', '2001:67c:2e8::1.2.3.4'].map(findCountry)).toEqual(['NL', 'NL'])
})

test('an IPv4-only database has no country for an IPv6 address', async () => {
  const content = encodeIpv4Database('FR', 0xffff_ffffn, { ...METADATA, ipVersion: 4 })
  const findCountry = await countryDatabase(writeDatabase(content).path)
  expect(['192.0.2.1', '2001:db8::1'].map(findCountry)).toEqual(['FR', undefined])
})

test('an update follows redirects, decompresses, and leaves an open lookup unchanged', async () => {
  const { directory, path } = writeDatabase(encodeIpv4Database('FR'))
  const previous = await countryDatabase(path)
  const url = await startHttpServer((response, request) => {
    if (request.url === '/data') response.writeHead(302, { location: '/data.gz' }).end()
    else response.end(gzipSync(encodeIpv4Database('NZ')))
  })
  const updated = await updateCountryDatabase(path, { url })
  expect([previous('192.0.2.1'), updated('192.0.2.1')]).toEqual(['FR', 'NZ'])
  expect(readFileSync(path)).toEqual(encodeIpv4Database('NZ'))
  expect(readdirSync(directory)).toEqual(['countries.mmdb'])
})

const sendBody = (body) => (response) => response.end(body)

test.each([
  ['an error status', (response) => response.writeHead(404).end(), 'the status is 404'],
  ['an empty body', sendBody(''), 'not a valid MaxMind-format file'],
  ['an HTML page', sendBody('<html>Sign in</html>'), 'not a valid MaxMind-format file'],
  ['a truncated file', sendBody(encodeIpv4Database('NZ').subarray(0, 600)), 'not a valid MaxMind'],
  ['a truncated gzip', sendBody(gzipSync(encodeIpv4Database('NZ')).subarray(0, 99)), 'end of file'],
  ['partial data', sendBody(encodeIpv4Database('NZ', 0x3fff_ffffn)), 'for 25% of IPv4 addresses'],
  ['data without countries', sendBody(encodeIpv4Database('AS64496')), 'for 0% of IPv4 addresses'],
  ['an oversized body', (response) => response.write(Buffer.alloc(20_000)), 'than 10000 bytes'],
  ['an oversized gzip content', sendBody(gzipSync(Buffer.alloc(20_000))), 'than 10000 bytes'],
  ['a dropped connection', (response) => response.write('x', () => response.destroy()), 'closed'],
  ['a stalled body', (response) => response.write('x'), 'timeout', 200],
])('an update keeps the file after %s', async (_, respond, reason, timeoutMs = 30_000) => {
  const { directory, path } = writeDatabase(encodeIpv4Database('FR'))
  const url = `${await startHttpServer(respond)}?license_key=secret`
  const options = { url, maxBytes: 10_000, timeoutMs }
  const { message } = await updateCountryDatabase(path, options).catch((error) => error)
  expect(message).toContain(reason)
  expect(message).not.toContain('secret')
  expect(readFileSync(path)).toEqual(encodeIpv4Database('FR'))
  expect(readdirSync(directory)).toEqual(['countries.mmdb'])
})

test('the command downloads a database, which the next server start loads and logs', async () => {
  const cwd = createTempDirectory()
  const runCommand = (...args) => runNode([SUREHOP_BIN, 'countries', ...args], { cwd })
  const url = await startHttpServer(sendBody(encodeIpv4Database('NZ')))
  expect((await runCommand()).stdout).toMatch(/^IPFire.*, built on \d{4}-\d\d-\d\d.*CC BY-SA/s)
  expect((await runCommand('update', '--url', url)).stdout).toMatch(
    /^Test, built on 2030-02-03: .*countries\.mmdb\nTest data\nRestart the server to load it\.\n$/,
  )
  expect((await runCommand('--json')).json()).toMatchObject({ type: 'Test', date: '2030-02-03' })

  const server = await startTestServer({ SUREHOP_STORE: 'memory:' }, { cwd })
  await server.create({ url: OLD_URL, alias: 'menu' })
  await server.visit('/menu', BROWSER)
  const { json } = await server.api('GET', '/links/menu/stats')
  expect(json.countries).toEqual([{ name: 'NZ', clicks: 1 }])
  expect(server.stdout() + server.stderr()).toMatch(/^(?=.*2030-02-03).*country database/m)
})

test('the command replaces a configured file only on request', async () => {
  const { directory, path } = writeDatabase(encodeIpv4Database('FR'))
  const url = await startHttpServer(sendBody(encodeIpv4Database('NZ')))
  const runUpdate = (setting, ...args) =>
    runNode([SUREHOP_BIN, 'countries', 'update', '--country-database', setting, ...args], {
      cwd: directory,
    })
  for (const [args, reason] of [
    [[path], 'Pass its source as --url'],
    [['off', '--url', url], 'is off'],
    [[path, '--url', 'file:///countries.mmdb'], 'must be an http or https URL'],
  ]) {
    expect(await runUpdate(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    })
  }
  expect(readFileSync(path)).toEqual(encodeIpv4Database('FR'))
  expect((await runUpdate(path, '--url', url)).code).toBe(0)
  expect(readFileSync(path)).toEqual(encodeIpv4Database('NZ'))
})
