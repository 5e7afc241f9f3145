import { request } from 'node:http'
import { join } from 'node:path'
import { createTempDirectory, startServer, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { onTestFinished } from 'vitest'

export const BROWSER = {
  'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
  accept: 'text/html,*/*;q=0.8',
}

/** Unlike fetch, this sends the path exactly as given, and reads a 32 KiB Location. */
export function sendRequest(origin, method, path, { headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const req = request(origin, { method, path, headers, maxHeaderSize: 100_000 }, async (res) => {
      const chunks = await res.toArray().catch(reject)
      const text = Buffer.concat(chunks ?? []).toString()
      const json =
        text && res.headers['content-type']?.includes('json') ? JSON.parse(text) : undefined
      resolve({
        status: res.statusCode,
        headers: res.headers,
        location: res.headers.location,
        text,
        json,
      })
    })
    req.on('error', reject).end(body)
  })
}

export function createClient(origin, key = TEST_ADMIN_KEY) {
  const api = (method, path, json, headers) =>
    sendRequest(origin, method, `/api/v1${path}`, {
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        'content-type': 'application/json',
        ...headers,
      },
      body: typeof json === 'string' || Buffer.isBuffer(json) ? json : JSON.stringify(json),
    })
  return {
    api,
    create: (link, headers) => api('POST', '/links', link, headers),
    visit: (path, headers = BROWSER, method = 'GET') =>
      sendRequest(origin, method, path, { headers }),
    as: async (owner, scopes) =>
      createClient(origin, (await api('POST', '/keys', { owner, scopes })).json.key),
  }
}

/** A real server for the duration of one test. */
export async function startTestServer(env, options) {
  const server = await startServer(env, options)
  onTestFinished(() => server.stop('SIGKILL'))
  return { ...server, ...createClient(server.url) }
}

export function createTestDirectory() {
  const directory = createTempDirectory()
  onTestFinished(directory.remove)
  return directory.path
}

export const createSqliteUrl = () => `sqlite:${join(createTestDirectory(), 'links.db')}`

export function countOccurrences(values) {
  const counts = {}
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1
  return counts
}
