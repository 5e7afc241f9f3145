import { UNKNOWN } from './visitor.ts'

/** Returns the two-letter country code of `address`, or undefined. It must not block. */
export type CountryLookup = (address: string) => string | undefined

export const COUNTRY_CODE_COUNT = 1 << 10

/**
 * Packs `code` into ten bits. Returns 0 for an invalid code, and for "XX", which proxies send for
 * unknown.
 */
export function encodeCountry(code: string | undefined): number {
  if (typeof code !== 'string' || code.length !== 2) return 0
  const first = (code.charCodeAt(0) | 0x20) - 0x60
  const second = (code.charCodeAt(1) | 0x20) - 0x60
  const isAlphabetic = first >= 1 && first <= 26 && second >= 1 && second <= 26
  return isAlphabetic && !(first === 24 && second === 24) ? (first << 5) | second : 0
}

const decodedCodes = [UNKNOWN]

export function decodeCountry(encoded: number): string {
  decodedCodes[encoded] ??= String.fromCharCode(0x40 + (encoded >> 5), 0x40 + (encoded & 31))
  return decodedCodes[encoded]
}
