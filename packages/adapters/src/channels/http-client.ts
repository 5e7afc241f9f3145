import http from 'node:http'
import https from 'node:https'
import { DeliveryError } from '@surehop/core'
import { type AddressRule, getLiteralAddress } from './address-rules.ts'
import { createGuardedLookup, createNotPublicError } from './guarded-lookup.ts'
import { parseRetryAfter } from './retry-after.ts'

/** The minimum that Standard Webhooks recommends. It covers DNS and the whole response. */
const TIMEOUT_MS = 15_000
const MAX_RESPONSE_BYTES = 64 * 1024
/** Below the common server keep-alive timeout of 5 s, so a closing socket is seldom reused. */
const IDLE_TIMEOUT_MS = 4000

interface PostRequest {
  url: string
  headers: http.OutgoingHttpHeaders
  body: Buffer
}

export interface HttpResponse {
  ok: boolean
  status: number
  retryAfterMs: number | undefined
  /** May be truncated. It is untrusted, so it is never included in an error. */
  body: Buffer
}

interface HttpClient {
  /** Follows no redirect. With no response, throws a `DeliveryError` or `signal.reason`. */
  post(post: PostRequest, signal: AbortSignal): Promise<HttpResponse>
  close(): Promise<void>
}

/** Node's own messages name internal addresses and quote certificates, so only the code is kept. */
function toDeliveryError(error: NodeJS.ErrnoException): DeliveryError {
  if (error instanceof DeliveryError) return error
  return new DeliveryError(`The request failed (${error.code ?? 'no response'}).`)
}

function sendRequest(request: http.ClientRequest, body: Buffer): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    let hasResponse = false
    // After the status line has arrived, an error in the body does not fail the request.
    const onError = (error: Error): void => {
      if (!hasResponse) reject(toDeliveryError(error))
    }
    request.on('error', onError)
    request.on('close', () => onError(new Error('closed')))
    request.on('response', (response) => {
      hasResponse = true
      const status = response.statusCode ?? 0
      const chunks: Buffer[] = []
      let size = 0
      response.on('data', (chunk: Buffer) => {
        size += chunk.length
        if (size > MAX_RESPONSE_BYTES) response.destroy()
        else chunks.push(chunk)
      })
      response.on('close', () =>
        resolve({
          ok: status >= 200 && status < 300,
          status,
          retryAfterMs: parseRetryAfter(response.headers['retry-after'], Date.now()),
          body: Buffer.concat(chunks),
        }),
      )
    })
    request.end(body)
  })
}

/** Connects only to addresses that `isAllowed` accepts. Idle sockets are unreferenced. */
export function createHttpClient(
  isAllowed: AddressRule,
  timeoutMs: number = TIMEOUT_MS,
): HttpClient {
  // Dedicated agents: a shared agent could reuse a socket that `isAllowed` never checked.
  const agentOptions = {
    keepAlive: true,
    timeout: IDLE_TIMEOUT_MS,
    lookup: createGuardedLookup(isAllowed),
  }
  const httpAgent = new http.Agent(agentOptions)
  const httpsAgent = new https.Agent(agentOptions)

  function createRequest(
    url: URL,
    { headers, body }: PostRequest,
    signal: AbortSignal,
  ): http.ClientRequest {
    // Node skips the lookup for a literal address.
    const address = getLiteralAddress(url)
    if (address && !isAllowed(address)) throw createNotPublicError()
    const options = {
      method: 'POST',
      headers: { 'user-agent': 'Surehop', ...headers, 'content-length': body.length },
      signal,
    }
    if (url.protocol === 'https:') return https.request(url, { ...options, agent: httpsAgent })
    return http.request(url, { ...options, agent: httpAgent })
  }

  return {
    async post(post: PostRequest, signal: AbortSignal): Promise<HttpResponse> {
      signal.throwIfAborted()
      const request = createRequest(new URL(post.url), post, signal)
      const timer = setTimeout(() => {
        request.destroy(new DeliveryError(`The request timed out after ${timeoutMs / 1000} s.`))
      }, timeoutMs)
      try {
        return await sendRequest(request, post.body)
      } catch (error) {
        signal.throwIfAborted()
        throw error
      } finally {
        clearTimeout(timer)
      }
    },
    async close(): Promise<void> {
      httpAgent.destroy()
      httpsAgent.destroy()
    },
  }
}
