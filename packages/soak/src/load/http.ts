import { Agent, type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { NO_RESPONSE } from '../history/entries.ts'

export interface HttpRequest {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  path: string
  key?: string
  body?: object
}

export interface HttpResponse {
  status: number
  location?: string
  text: string
}

/** Longer than any freeze, so that the responses of a resumed instance are recorded. */
const TIMEOUT_MS = 20_000
/** Visits from bots neither count as clicks nor consume a click limit. */
const BROWSER_USER_AGENT = 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0'

const agent = new Agent({ keepAlive: true, maxFreeSockets: 16, timeout: TIMEOUT_MS })

/** Sends the request once, and never rejects. Without an origin, nothing is sent. */
export async function sendRequest(
  origin: string | undefined,
  { method, path, key, body }: HttpRequest,
): Promise<HttpResponse> {
  const noResponse: HttpResponse = { status: NO_RESPONSE, text: '' }
  if (!origin) return noResponse
  const headers = {
    'user-agent': BROWSER_USER_AGENT,
    ...(key && { authorization: `Bearer ${key}` }),
    ...(body && { 'content-type': 'application/json' }),
  }
  try {
    const res = await new Promise<IncomingMessage>((resolve, reject) => {
      const req = request(origin, { method, path, headers, agent }, resolve)
      req.on('timeout', () => req.destroy()).on('error', reject)
      req.end(body && JSON.stringify(body))
    })
    return {
      status: res.statusCode as number,
      location: res.headers.location,
      text: await text(res),
    }
  } catch {
    return noResponse
  }
}
