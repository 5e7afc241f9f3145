import { setTimeout as delay } from 'node:timers/promises'
import type { Link } from '@surehop/core'
import { splitIntoChunks } from '../chunks.ts'
import { getDestination } from '../destinations.ts'
import { runHttpLoad, type Workload } from '../load/http-load.ts'
import { RequestBuilder } from '../load/requests.ts'
import type { TargetServer } from '../target-server.ts'

interface ApiAccess {
  url: string
  key: string
}

interface ApiSeedOptions {
  /** What each link is created with. */
  settings?: object
  /** How long to wait for clicks that another instance may still have in its buffer. */
  clickLagMs?: number
}

const TIMEOUT_MS = 30_000
const READ_CONNECTIONS = 20

interface BulkResult {
  link?: Link
  error?: { detail: string }
}

async function createLinks({ url, key }: ApiAccess, links: object[]): Promise<BulkResult[]> {
  const response = await fetch(`${url.replace(/\/$/, '')}/api/v1/links/bulk`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ links }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  const responseBody = Object(await response.json().catch(() => undefined))
  if (response.ok) return responseBody.results
  throw new Error(`The API returned status ${response.status}. ${responseBody.detail ?? ''}`.trim())
}

/** Reads with the load generator, because `fetch` would take longer than the scenario. */
async function readLinks(api: ApiAccess, codes: readonly string[]): Promise<(Link | undefined)[]> {
  const links: (Link | undefined)[] = []
  if (codes.length === 0) return links
  const requests = new RequestBuilder(api)
  let errorStatus: number | undefined
  const reads: Workload = {
    warmUpRequests: codes.length,
    buildRequest: (index) =>
      requests.buildGet(`/links/${encodeURIComponent(codes[index] as string)}`),
    isCorrect(index, { status, body }) {
      if (status === 200) links[index] = JSON.parse(body)
      else if (status !== 404) errorStatus = status
      return true
    },
  }
  await runHttpLoad(api.url, reads, { connections: READ_CONNECTIONS }, 0, 0)
  if (errorStatus) {
    throw new Error(`The API returned status ${errorStatus} when the links were read back.`)
  }
  return Array.from(links)
}

/** Creates `count` links on a server, and later reads them back, using only its API. */
export async function seedThroughApi(
  api: ApiAccess,
  count: number,
  { settings, clickLagMs = 0 }: ApiSeedOptions = {},
): Promise<Pick<TargetServer, 'codes' | 'openStoredState'>> {
  const codes: string[] = []
  const urls = Array.from({ length: count }, (_, index) => getDestination(index))
  for (const chunk of splitIntoChunks(urls, 1_000)) {
    const links = chunk.map((url) => ({ url, reuse: false, ...settings }))
    for (const { link, error } of await createLinks(api, links)) {
      if (!link) throw new Error(`A link could not be created: ${error?.detail}`)
      codes.push(link.code)
    }
  }
  return {
    codes,
    openStoredState: async () => ({
      async readClickCount() {
        await delay(clickLagMs)
        const links = await readLinks(api, codes)
        return links.reduce((sum, link) => sum + (link?.clicks ?? 0), 0)
      },
      readDestinations: async (createdCodes) =>
        (await readLinks(api, createdCodes)).map((link) => link?.url),
    }),
  }
}
