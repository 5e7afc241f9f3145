// A target for `npm run traps -- --target FILE`, for Surehop's own HTTP API. Copy it for yours.
//
//   TARGET_URL   the server, or several separated by commas (http://127.0.0.1:3000)
//   TARGET_KEY   an API key

const servers = (process.env.TARGET_URL ?? 'http://127.0.0.1:3000').split(',')
let requestCount = 0
const getNextServer = () => servers[requestCount++ % servers.length]

async function callApi(method, path, body, headers) {
  const response = await fetch(`${getNextServer()}/api/v1${path}`, {
    method,
    headers: {
      authorization: `Bearer ${process.env.TARGET_KEY}`,
      'content-type': 'application/json',
      ...headers,
    },
    body: JSON.stringify(body),
  })
  const responseBody = await response.json()
  if (response.status === 409) return undefined
  if (!response.ok) throw new Error(responseBody.detail)
  return responseBody
}

export const supports = ['alias', 'maxClicks', 'idempotencyKey']

/** Returns the code, or nothing if the alias is taken. */
export async function create(url, { alias, maxClicks, idempotencyKey }) {
  const headers = idempotencyKey ? { 'idempotency-key': idempotencyKey } : {}
  return (await callApi('POST', '/links', { url, alias, maxClicks }, headers))?.code
}

export async function edit(code, url) {
  await callApi('PATCH', `/links/${code}`, { url })
}

/** Sends a browser's user agent, because a shortener may not count clicks from bots. */
export async function visit(code) {
  const response = await fetch(`${getNextServer()}/${code}`, {
    redirect: 'manual',
    headers: {
      'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
    },
  })
  await response.body?.cancel()
  const { status, headers } = response
  return {
    status,
    url: headers.get('location') ?? undefined,
    cacheControl: headers.get('cache-control') ?? undefined,
  }
}

export async function clicks(code) {
  return (await callApi('GET', `/links/${code}`)).clicks
}
