import { randomUUID } from 'node:crypto'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { parseOptions } from '@surehop/core/runtime/validation.ts'
import { Reader } from 'maxmind'
import { z } from 'zod'
import {
  type CountryDatabase,
  type CountryRecord,
  countryDatabase,
  getCountryCode,
} from './country-database.ts'

export interface CountryUpdateOptions {
  /** A MaxMind-format file, plain or gzipped. By default `user-country` of ip-location-db. */
  url?: string
  /** For the download, and again after decompression. 128 MiB by default. */
  maxBytes?: number
  /** For the whole download. 5 minutes by default. */
  timeoutMs?: number
}

const DEFAULT_URL =
  'https://github.com/sapics/ip-location-db/releases/download/latest/user-country.mmdb'
/** About 85% of all IPv4 addresses are allocated. */
const MIN_IPV4_COVERAGE = 0.5
const SAMPLE_COUNT = 1 << 16

const optionsSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).default(DEFAULT_URL),
  maxBytes: z
    .int()
    .positive()
    .default(128 * 2 ** 20),
  timeoutMs: z.int().positive().max(86_400_000).default(300_000),
})

async function download(url: URL, maxBytes: number, timeoutMs: number): Promise<Buffer> {
  // The error of `fetch` for such a URL would contain the password.
  if (url.username || url.password) throw new Error('the URL must not contain credentials')
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) })
  const isDowngraded = url.protocol === 'https:' && !response.url.startsWith('https:')
  if (!response.ok || isDowngraded) {
    await response.body?.cancel()
    throw new Error(isDowngraded ? 'it redirects to http' : `the status is ${response.status}`)
  }
  const chunks: Uint8Array[] = []
  let byteCount = 0
  for await (const chunk of response.body ?? []) {
    byteCount += chunk.length
    if (byteCount > maxBytes) throw new Error(`the file is larger than ${maxBytes} bytes`)
    chunks.push(chunk)
  }
  const body = Buffer.concat(chunks)
  const isGzip = body[0] === 0x1f && body[1] === 0x8b
  return isGzip ? promisify(gunzip)(body, { maxOutputLength: maxBytes }) : body
}

/** The fraction of /16 networks whose first host has a country. */
function measureIpv4Coverage(content: Buffer): number {
  try {
    const reader = new Reader<CountryRecord>(content)
    // Throws for an invalid date.
    reader.metadata.buildEpoch.toISOString()
    let matchCount = 0
    for (let network = 0; network < SAMPLE_COUNT; network++) {
      const country = getCountryCode(reader.get(`${network >> 8}.${network & 0xff}.0.1`))
      if (/^[A-Z]{2}$/i.test(country ?? '')) matchCount++
    }
    return matchCount / SAMPLE_COUNT
  } catch (error) {
    throw new Error(`it is not a valid MaxMind-format file (${getRootMessage(error)})`)
  }
}

function validateCountryData(content: Buffer): void {
  const coverage = measureIpv4Coverage(content)
  if (coverage >= MIN_IPV4_COVERAGE) return
  throw new Error(
    `it has a country for ${Math.floor(100 * coverage)}% of IPv4 addresses, and the minimum is ${100 * MIN_IPV4_COVERAGE}%`,
  )
}

async function replaceFile(path: string, content: Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  const temporaryPath = `${path}.${randomUUID()}.tmp`
  try {
    await writeFile(temporaryPath, content, { flush: true })
    await rename(temporaryPath, path)
  } finally {
    await rm(temporaryPath, { force: true })
  }
}

/**
 * Downloads and validates a country database, and replaces `path` atomically. After any failure
 * `path` is unchanged. A lookup that is already open keeps its data.
 */
export async function updateCountryDatabase(
  path: string,
  options: CountryUpdateOptions = {},
): Promise<CountryDatabase> {
  const { url, maxBytes, timeoutMs } = parseOptions(optionsSchema, options)
  const source = new URL(url)
  try {
    const content = await download(source, maxBytes, timeoutMs)
    validateCountryData(content)
    await replaceFile(path, content)
  } catch (cause) {
    // Without the query, which may hold a licence key.
    const message = `Cannot update ${path} from ${source.origin}${source.pathname}: ${getRootMessage(cause)}`
    throw new SurehopError('store-unavailable', message, { cause })
  }
  return countryDatabase(path)
}
