import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { ServerLauncher, TargetServer } from '../target-server.ts'
import { seedThroughApi } from './api-seeding.ts'

/** Few enough to be read back one by one within the default rate limit. */
const LINK_COUNT = 200
const LINK_SETTINGS = { ttlSeconds: 3_600, tags: ['bench'] }
const CLICK_LAG_MS = 3_000

function fetchWithoutRedirect(url: string): Promise<Response> {
  return fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(10_000) })
}

async function isSurehop(url: string): Promise<boolean> {
  if (new URL(url).search) return false
  const response = await fetchWithoutRedirect(`${url.replace(/\/$/, '')}/api/v1/openapi.json`)
  return response.ok && (await response.text()).includes('"title":"Surehop')
}

/** The links that this creates on the server expire after an hour. */
function createSurehopOpener(url: string, key: string | undefined): ServerLauncher['open'] {
  if (!key) throw new Error('this is a Surehop server, so give --key too, or a short link')
  const options = { settings: LINK_SETTINGS, clickLagMs: CLICK_LAG_MS }
  return async () => ({
    url,
    key,
    processes: [],
    ...(await seedThroughApi({ url, key }, LINK_COUNT, options)),
  })
}

/** Targets one link of any shortener. Every response must equal the first. */
async function createShortLinkOpener(shortUrl: string): Promise<ServerLauncher['open']> {
  const { origin, pathname, search } = new URL(shortUrl)
  const { status, headers } = await fetchWithoutRedirect(shortUrl)
  const url = headers.get('Location')
  if (status < 300 || status > 399 || !url) {
    throw new Error(
      `it returned status ${status}, so it is neither a short link nor a Surehop server`,
    )
  }
  const server: TargetServer = {
    url: origin,
    codes: [pathname.slice(1) + search],
    processes: [],
    constantResponse: { status, url },
  }
  return async () => server
}

/** Sends `key` only to a server whose OpenAPI document identifies it as Surehop. */
export async function createRemoteLauncher(
  url: string,
  key: string | undefined,
): Promise<ServerLauncher> {
  try {
    const open = (await isSurehop(url))
      ? createSurehopOpener(url, key)
      : await createShortLinkOpener(url)
    return { name: new URL(url).host, isCustom: true, open }
  } catch (error) {
    throw new SurehopError('invalid-option', `--url: ${getRootMessage(error)}`)
  }
}
