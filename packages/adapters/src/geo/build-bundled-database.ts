// Rebuilds geo-data/countries.mmdb. The README there has the steps.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ipaddr from 'ipaddr.js'
import { type CountryRange, encodeCountryDatabase } from './mmdb-writer.ts'

/** Unknown, continents and former countries. */
const NON_COUNTRY_CODES = new Set(['??', 'EU', 'AP', 'AN', 'CS'])
/** 2002::/16 is 6to4. It embeds IPv4 addresses of every country, and the export gives it one. */
const SIX_TO_FOUR_PREFIX = 0x2002n

/** The export has IPv4 addresses as decimal numbers. */
function parseAddress(text: string): bigint {
  if (!text.includes(':')) return BigInt(text)
  return BigInt(`0x${Buffer.from(ipaddr.parse(text).toByteArray()).toString('hex')}`)
}

function parseRanges(text: string): CountryRange[] {
  const ranges: CountryRange[] = []
  for (const line of text.split('\n')) {
    if (line === '' || line.startsWith('#')) continue
    const [first = '', last = '', code = ''] = line.split(',')
    const country = code === 'UK' ? 'GB' : code
    const range = { first: parseAddress(first), last: parseAddress(last), country }
    if (NON_COUNTRY_CODES.has(code) || range.first >> 112n === SIX_TO_FOUR_PREFIX) continue
    if (range.first <= (ranges.at(-1)?.last ?? -1n)) throw new Error(`Unsorted range: ${line}`)
    ranges.push(range)
  }
  return ranges
}

const [directory] = process.argv.slice(2)
if (!directory) throw new Error('Pass the directory that holds the files geoip and geoip6.')
const text = ['geoip', 'geoip6'].map((name) => readFileSync(join(directory, name), 'utf8')).join('')
const generatedAt = /^# Generated: (.+)$/m.exec(text)?.[1]
if (!generatedAt || !/^# License: +CC BY-SA 4\.0$/m.test(text)) {
  throw new Error('The header must have the lines "Generated:" and "License: CC BY-SA 4.0".')
}
writeFileSync(
  new URL('../../geo-data/countries.mmdb', import.meta.url),
  encodeCountryDatabase(parseRanges(text), {
    builtAt: new Date(generatedAt),
    databaseType: 'IPFire-Location-Country',
    description:
      'Adapted from the IPFire Location database (https://location.ipfire.org/) by the IPFire Project, under CC BY-SA 4.0',
    ipVersion: 6,
  }),
)
