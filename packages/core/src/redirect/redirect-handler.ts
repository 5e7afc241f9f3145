import { performance } from 'node:perf_hooks'
import type { Visitor } from '../analytics/ingest/visitor.ts'
import type { HttpResponse, RequestHeaders } from '../runtime/http-response.ts'
import { createProblem, toProblemDetails } from '../runtime/problems.ts'
import type { Redirect, Resolution } from './resolver.ts'
import { isSpeculativeRequest, SPECULATIVE_REQUEST_RESPONSE } from './speculative-requests.ts'
import { createVisitorError, PREVIEW_PAGE } from './visitor-pages.ts'

export interface RedirectRequest {
  method: string | undefined
  /** The path and query as the client sent them, without the prefix under which links are served. */
  target: string
  headers: RequestHeaders
  /** The client's address. Only used to look up the country. */
  address: string | undefined
  /** The client's country, if a trusted proxy has supplied it. */
  country: string | undefined
}

/** Undefined if the request is not for an existing link. A cached link needs no promise. */
export type RedirectResult = HttpResponse | undefined | Promise<HttpResponse | undefined>

export type RedirectOutcome = Resolution['status'] | 'fallback' | 'speculative' | 'unavailable'

export interface RedirectMeter {
  /** The current time, or 0 if this request is not to be timed. */
  startRedirect(): number
  finishRedirect(outcome: RedirectOutcome, path: 'cache' | 'store', startedAt: number): void
}

interface LinkResolver {
  resolve(code: string, visitor?: Visitor): Promise<Resolution>
  resolveCached(code: string, visitor?: Visitor): Resolution | undefined
}

const GONE = createProblem(
  'gone',
  'This link has expired or is used up, or was disabled, blocked or deleted.',
)

/** The decoded path without its first slash, or undefined if it is malformed. */
export function parseCode(target: string): string | undefined {
  const queryStart = target.indexOf('?')
  // A client that is configured with a proxy sends the whole URL as the target.
  const path = target.startsWith('/')
    ? target.slice(1, queryStart < 0 ? undefined : queryStart)
    : URL.parse(target)?.pathname.slice(1)
  if (!path?.includes('%')) return path
  try {
    return decodeURIComponent(path)
  } catch {
    return undefined
  }
}

export function createRedirectResponse(
  url: string,
  status = 302,
  cacheControl = 'no-store',
): HttpResponse {
  return {
    status,
    headers: ['Location', url, 'Cache-Control', cacheControl, 'Content-Length', '0'],
  }
}

function formatCacheControl({ maxAgeSeconds, sharedMaxAgeSeconds }: Redirect): string {
  if (sharedMaxAgeSeconds) {
    return `public, max-age=${maxAgeSeconds ?? 0}, s-maxage=${sharedMaxAgeSeconds}`
  }
  return maxAgeSeconds ? `private, max-age=${maxAgeSeconds}` : 'no-store'
}

function toVisitor({ method, target, headers, address, country }: RedirectRequest): Visitor {
  const queryStart = target.indexOf('?')
  return {
    method,
    host: headers.host as string | undefined,
    path: target,
    userAgent: (headers['user-agent'] as string | undefined) ?? '',
    referrer: headers.referer as string | undefined,
    address,
    country,
    query: queryStart < 0 ? undefined : target.slice(queryStart),
  }
}

function toResponse(resolution: Resolution, headers: RequestHeaders): HttpResponse | undefined {
  if (resolution.status === 'active') {
    const { url, redirectStatus } = resolution
    return createRedirectResponse(url, redirectStatus, formatCacheControl(resolution))
  }
  if (resolution.status === 'gone') return createVisitorError(headers, GONE)
  return resolution.status === 'preview' ? PREVIEW_PAGE : undefined
}

function toOutcome(resolution: Resolution): RedirectOutcome {
  return resolution.status === 'active' && resolution.fallback ? 'fallback' : resolution.status
}

/** Handles `GET` and `HEAD` for the codes that exist. The handler never throws or rejects. */
export function createRedirectRequestHandler(
  links: LinkResolver,
  meter?: RedirectMeter,
): (request: RedirectRequest) => RedirectResult {
  /** Declines the request unless the code does not exist, without a click or a use of the link. */
  async function handleSpeculativeRequest(
    code: string,
    { headers }: RedirectRequest,
  ): Promise<HttpResponse | undefined> {
    meter?.finishRedirect('speculative', 'cache', 0)
    // HEAD is never counted. The empty path keeps the lookup out of the CDN's hot link detection.
    const visitor = { method: 'HEAD', host: headers.host as string | undefined, path: '' }
    // If the store fails, the navigation that follows reports it.
    const resolution = await links.resolve(code, visitor).catch(() => undefined)
    return resolution?.status === 'not-found' ? undefined : SPECULATIVE_REQUEST_RESPONSE
  }

  async function handleCacheMiss(
    code: string,
    visitor: Visitor,
    headers: RequestHeaders,
  ): Promise<HttpResponse | undefined> {
    const startedAt = performance.now()
    try {
      const resolution = await links.resolve(code, visitor)
      meter?.finishRedirect(toOutcome(resolution), 'store', startedAt)
      return toResponse(resolution, headers)
    } catch (error) {
      meter?.finishRedirect('unavailable', 'store', startedAt)
      return createVisitorError(headers, toProblemDetails(error))
    }
  }

  return (request) => {
    const { method, target, headers } = request
    const code = method === 'GET' || method === 'HEAD' ? parseCode(target) : undefined
    if (!code) return undefined
    if (isSpeculativeRequest(headers)) return handleSpeculativeRequest(code, request)
    const startedAt = meter?.startRedirect() ?? 0
    const visitor = toVisitor(request)
    const resolution = links.resolveCached(code, visitor)
    if (!resolution) return handleCacheMiss(code, visitor, headers)
    meter?.finishRedirect(toOutcome(resolution), 'cache', startedAt)
    return toResponse(resolution, headers)
  }
}
