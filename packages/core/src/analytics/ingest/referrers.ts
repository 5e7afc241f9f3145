import { OTHER, UNKNOWN } from './visitor.ts'

const HOST_WITHOUT_WWW = /^(?:www\.)?((?:[\w-]+\.)+[\w-]+)\.?$/
const MAX_HOSTS = 10_000
const MAX_CACHED_URL_LENGTH = 200
const DIRECT_INDEX = 0
const UNKNOWN_INDEX = 1
const OTHER_INDEX = 2

/**
 * Interns the referrer hosts of one accumulator. Beyond `MAX_HOSTS`, a new host counts as `other`.
 */
export class Referrers {
  readonly hosts: string[] = ['direct', UNKNOWN, OTHER]
  readonly #indexByHost = new Map<string, number>()
  readonly #indexByUrl = new Map<string, number>()

  getIndex(referrer: string | undefined): number {
    if (!referrer) return DIRECT_INDEX
    let index = this.#indexByUrl.get(referrer)
    if (index === undefined) {
      index = this.#internHost(referrer)
      if (referrer.length <= MAX_CACHED_URL_LENGTH && this.#indexByUrl.size < MAX_HOSTS) {
        this.#indexByUrl.set(referrer, index)
      }
    }
    return index
  }

  #internHost(referrer: string): number {
    // The host is near the start of a URL, and a valid one has at most 253 characters.
    const url = URL.parse(String(referrer).slice(0, 280))
    const name = HOST_WITHOUT_WWW.exec(url?.hostname ?? '')?.[1]
    if (!name) return UNKNOWN_INDEX
    const host = name.toLowerCase()
    const existingIndex = this.#indexByHost.get(host)
    if (existingIndex !== undefined) return existingIndex
    if (this.hosts.length >= MAX_HOSTS) return OTHER_INDEX
    this.#indexByHost.set(host, this.hosts.length)
    return this.hosts.push(host) - 1
  }
}
