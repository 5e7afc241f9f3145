import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { CountryLookup } from '@surehop/core'
import { parseIpv4 } from '@surehop/core/runtime/ipv4.ts'
import { LRUCache } from 'lru-cache'
import { type CountryResponse, Reader } from 'maxmind'
import { createOpenError } from '../common/driver.ts'
import { createIpv6Search } from './ipv6-search.ts'

/** Mapped by `imports` in package.json. The README beside the file has its source and licence. */
const BUNDLED = '#country-database'

const NETWORK_CACHE_SIZE = 1 << 16
const MAX_DECODED_RECORDS = 10_000

/** MaxMind's files nest the code in `country`. Most others have `country_code`. */
export type CountryRecord = CountryResponse & { country_code?: string }

export interface CountryDatabase extends CountryLookup {
  readonly path: string
  /** When the publisher built the data, from the file's metadata. */
  readonly builtAt: Date
  /** The publisher's name for the data, such as `GeoLite2-Country`. */
  readonly databaseType: string
  /** For the bundled file, the credit that its licence requires. */
  readonly description: string | undefined
}

export function getCountryCode(record: CountryRecord | null): string | undefined {
  return record?.country_code ?? record?.country?.iso_code ?? record?.registered_country?.iso_code
}

function getCacheIndex(network: number): number {
  return (network ^ (network >> 16)) & (NETWORK_CACHE_SIZE - 1)
}

async function readDatabase(
  path: string,
): Promise<{ content: Buffer; reader: Reader<CountryRecord> }> {
  const content = await readFile(path)
  const cache = new LRUCache<string | number, object>({ max: MAX_DECODED_RECORDS })
  return { content, reader: new Reader<CountryRecord>(content, { cache }) }
}

/** Reads a MaxMind-format file, such as GeoLite2 Country, or by default the one that comes with Surehop. */
export async function countryDatabase(
  path: string = createRequire(import.meta.url).resolve(BUNDLED),
): Promise<CountryDatabase> {
  const { content, reader } = await readDatabase(path).catch((error: unknown) =>
    Promise.reject(createOpenError(`the country database ${path}`, error)),
  )
  const { buildEpoch, databaseType, description, ipVersion, nodeCount, recordSize } =
    reader.metadata
  // A tree search costs 5% of a redirect, so results that apply to a whole /24 are cached. Each
  // entry packs the country index and the network's first byte. The cache index implies the other
  // bytes.
  const networkCache = new Int32Array(NETWORK_CACHE_SIZE).fill(-1)
  const countries: (string | undefined)[] = []

  const searchIpv6 = recordSize === 24 ? createIpv6Search(content, nodeCount) : undefined
  const countriesByRecord = new Map<number, string | undefined>()

  function lookUpIpv6(address: string): string | undefined {
    // The reader would take the first 32 bits for an IPv4 address.
    if (ipVersion === 4) return undefined
    const readCountry = (): string | undefined => getCountryCode(reader.get(address))
    const record = searchIpv6?.(address)
    if (record === undefined) return readCountry()
    return countriesByRecord.getOrInsertComputed(record, readCountry)
  }

  function lookUpIpv4(address: string, network: number): string | undefined {
    const [record, prefixLength] = reader.getWithPrefixLength(address)
    const country = getCountryCode(record)
    if (prefixLength > 24) return country
    if (!countries.includes(country)) countries.push(country)
    networkCache[getCacheIndex(network)] = (countries.indexOf(country) << 8) | (network >> 16)
    return country
  }

  const findCountry: CountryLookup = (input) => {
    const address = input[0] === ':' && input.startsWith('::ffff:') ? input.slice(7) : input
    const network = Math.floor(parseIpv4(address) / 256)
    if (network < 0) return lookUpIpv6(address)
    const cacheEntry = networkCache[getCacheIndex(network)] as number
    const isCached = cacheEntry >= 0 && (cacheEntry & 0xff) === network >> 16
    return isCached ? countries[cacheEntry >> 8] : lookUpIpv4(address, network)
  }
  return Object.assign(findCountry, {
    path,
    builtAt: buildEpoch,
    databaseType,
    description: Object(description).en,
  })
}
