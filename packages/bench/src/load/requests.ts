import { getUserAgent } from './traffic.ts'

/** Header sets with 200 user agents and 37 referrers, as forwarded by a proxy. */
const BROWSER_HEADERS = Array.from({ length: 1_021 }, (_, n) => [
  `User-Agent: ${getUserAgent(n % 200)}`,
  'Accept: text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
  'Accept-Language: en-US,en;q=0.9',
  'Accept-Encoding: gzip, deflate, br',
  `Referer: https://site${n % 37}.example/`,
  // This address is only looked up in the country database, and never contacted.
  `X-Forwarded-For: ${1 + ((n * 7) % 220)}.${(n * 31) % 256}.${n % 256}.9`,
])

/** Builds the raw text of HTTP requests to one server, whose URL may have a base path. */
export class RequestBuilder {
  readonly #basePath: string
  readonly #browserSuffixes: string[]
  readonly #apiSuffix: string

  constructor({ url, key }: { url: string; key?: string }) {
    const { host, pathname } = new URL(url)
    const buildSuffix = (headers: string[]): string =>
      [' HTTP/1.1', `Host: ${host}`, ...headers, ''].join('\r\n')
    this.#basePath = pathname.replace(/\/$/, '')
    this.#browserSuffixes = BROWSER_HEADERS.map((headers) => `${buildSuffix(headers)}\r\n`)
    this.#apiSuffix = buildSuffix([`Authorization: Bearer ${key}`])
  }

  buildVisit(code: string, index: number): string {
    return `GET ${this.#basePath}/${code}${this.#browserSuffixes[index % this.#browserSuffixes.length]}`
  }

  buildGet(path: string): string {
    return `GET ${this.#basePath}/api/v1${path}${this.#apiSuffix}\r\n`
  }

  buildPost(path: string, json: string): string {
    const content = `Content-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n${json}`
    return `POST ${this.#basePath}/api/v1${path}${this.#apiSuffix}${content}`
  }
}
