import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { RESERVED_PATH_SEGMENTS } from '@surehop/core/codes/reserved-paths.ts'
import { createDestinationCheck } from '@surehop/core/links/url-policy/destination.ts'
import { createOwnUrlMatcher } from '@surehop/core/links/url-policy/loop-check.ts'
import {
  createRedirectRequestHandler,
  createRedirectResponse,
  parseCode,
} from '@surehop/core/redirect/redirect-handler.ts'
import { createVisitorError } from '@surehop/core/redirect/visitor-pages.ts'
import type { HttpResponse } from '@surehop/core/runtime/http-response.ts'
import { createProblem, createProblemResponse } from '@surehop/core/runtime/problems.ts'
import type { Service } from '../compose/service.ts'
import { listListenUrls } from '../config/listen-urls.ts'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'
import type { App } from './app.ts'
import { ClientAddressResolver } from './client-address.ts'
import { sendProblem, sendRedirectResult, sendResponse } from './node-response.ts'
import { createProxyConfigCheck } from './proxy-config-check.ts'
import { createUserAgentCheck } from './user-agent-check.ts'

/** Matches `path` in a request target, in origin form or in the absolute form sent to proxies. */
function createTargetPattern(path: string): RegExp {
  return new RegExp(`^(?:https?://[^/]*)?/(?:${path})`)
}

const RESERVED_TARGET = createTargetPattern(
  `(?:${RESERVED_PATH_SEGMENTS.join('|')})(?:[/?]|$)|[?]|$`,
)
const MONITORING_TARGET = createTargetPattern('(?:healthz|readyz|metrics)(?:[/?]|$)')

// Not 404, which would tell a visitor, or a cache, that the link does not exist.
const NO_REDIRECTS = createProblem(
  'wrong-role',
  'This instance has the role "api", and serves no short links.',
)
const NO_API = createProblem(
  'wrong-role',
  'This instance has the role "redirect", and serves only short links.',
)
const NOT_FOUND = createProblem('not-found', 'There is no link with this code.')
const MALFORMED = createProblem('invalid-request', 'The path has a malformed percent escape.')
const WRONG_METHOD = createProblem(
  'method-not-allowed',
  'A short link takes GET and HEAD. The API is at /api/v1.',
)

function createNotFoundResponse(
  req: IncomingMessage,
  notFoundUrl: string | undefined,
): HttpResponse {
  if (req.method !== 'GET' && req.method !== 'HEAD') {
    return createProblemResponse(WRONG_METHOD, ['Allow', 'GET, HEAD'])
  }
  if (parseCode(req.url ?? '') === undefined) return createVisitorError(req.headers, MALFORMED)
  return notFoundUrl
    ? createRedirectResponse(notFoundUrl)
    : createVisitorError(req.headers, NOT_FOUND)
}

/** Serves redirects directly, without the overhead of Express, and passes the rest to `app`. */
export function createRequestListener(
  { links, meters, emitEvent }: Service,
  settings: Settings,
  app: App,
  log: Log,
  port: number,
): RequestListener {
  const addressResolver = new ClientAddressResolver(settings.trustProxy)
  const checkProxyConfig = createProxyConfigCheck(settings, addressResolver, log)
  const checkUserAgent = createUserAgentCheck(emitEvent)
  const handleRedirect = createRedirectRequestHandler(links, meters)
  const baseUrls = [links.baseUrl ?? [], settings.domains.map((host) => `https://${host}`)].flat()
  const checkDestination = createDestinationCheck(
    createOwnUrlMatcher(baseUrls, listListenUrls(settings, port)),
  )
  const rootUrl = settings.rootUrl && checkDestination(settings.rootUrl, 'SUREHOP_ROOT_URL')
  const notFoundUrl =
    settings.notFoundUrl && checkDestination(settings.notFoundUrl, 'SUREHOP_NOT_FOUND_URL')
  const { role, countryHeader } = settings

  function serveRedirect(req: IncomingMessage, res: ServerResponse): void {
    const { method, url: target = '', headers } = req
    const isCountryTrusted = countryHeader && addressResolver.isFromProxy(req)
    const country = isCountryTrusted ? (headers[countryHeader] as string | undefined) : undefined
    const address = country ? undefined : addressResolver.getAddress(req)
    const result = handleRedirect({ method, target, headers, address, country })
    sendRedirectResult(res, result, () =>
      sendResponse(res, createNotFoundResponse(req, notFoundUrl)),
    )
  }

  return (req, res) => {
    const { url = '' } = req
    checkProxyConfig(req)
    if (!RESERVED_TARGET.test(url)) {
      checkUserAgent(req)
      if (role === 'api') sendProblem(res, NO_REDIRECTS)
      else serveRedirect(req, res)
    } else if (rootUrl && parseCode(url) === '') sendResponse(res, createRedirectResponse(rootUrl))
    else if (role === 'redirect' && !MONITORING_TARGET.test(url)) sendProblem(res, NO_API)
    else app.handleRequest(req, res)
  }
}
