import { createJsonResponse } from '@surehop/core/runtime/http-response.ts'
import { createProblem, createProblemResponse } from '@surehop/core/runtime/problems.ts'
import type { ApiRequest } from './api-request.ts'
import type { ApiResponse } from './api-response.ts'
import { buildOpenApiDocument } from './openapi.ts'
import { createOperationHandler, type OperationHandlerOptions } from './operation-handler.ts'
import type { Operation } from './operations/operation.ts'
import { createWorkloads } from './workloads.ts'

export interface ApiHandlerOptions<Request> extends OperationHandlerOptions<Request> {
  operations: Operation[]
  /** The URL of the API, for the OpenAPI document. */
  getServerUrl(request: Request): string
  /** False inside a host app, which has its own authentication. */
  usesApiKeys: boolean
}

/** Undefined if the path is not one of the API's. */
export type ApiHandler<Request> = (
  request: Request,
) => Promise<ApiResponse> | ApiResponse | undefined

const MALFORMED_PATH = createProblem('invalid-request', 'The path has a malformed percent escape.')

/** As in Express, a path matches in any case and with a trailing slash. */
function compilePath(path: string): RegExp {
  const pattern = path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')
  return new RegExp(`^${pattern}/?$`, 'i')
}

/** Undefined if an escape is malformed. */
function decodeParams(groups: Record<string, string> = {}): Record<string, string> | undefined {
  try {
    const entries = Object.entries(groups).map(([name, text]) => [name, decodeURIComponent(text)])
    return Object.fromEntries(entries)
  } catch {
    return undefined
  }
}

function rejectMethod(operations: Operation[], path: string): ApiResponse {
  const allowed = operations
    .filter((operation) => operation.path === path)
    .map(({ method }) => method.toUpperCase())
    .join(', ')
  const details = createProblem('method-not-allowed', `This path takes ${allowed}.`)
  return createProblemResponse(details, ['Allow', allowed])
}

/** Routes requests to `operations`, and serves their OpenAPI document. */
export function createApiHandler<Request extends ApiRequest>(
  options: ApiHandlerOptions<Request>,
): ApiHandler<Request> {
  const { operations, getServerUrl, usesApiKeys } = options
  const workloads = createWorkloads()
  const routes = operations.map((operation) => ({
    operation,
    method: operation.method.toUpperCase(),
    pattern: compilePath(operation.path),
    handle: createOperationHandler(operation, options, workloads),
  }))
  const documentPattern = compilePath('/openapi.json')
  let document: object | undefined

  return (request) => {
    const [path = ''] = request.target.split('?', 1)
    const method = request.method === 'HEAD' ? 'GET' : request.method
    const route = routes.find((route) => route.method === method && route.pattern.test(path))
    if (route) {
      const params = decodeParams(route.pattern.exec(path)?.groups)
      return params ? route.handle(request, params) : createProblemResponse(MALFORMED_PATH)
    }
    if (method === 'GET' && documentPattern.test(path)) {
      document ??= buildOpenApiDocument(operations, usesApiKeys)
      return createJsonResponse(200, { ...document, servers: [{ url: getServerUrl(request) }] })
    }
    // Later middleware of a host app may handle a CORS preflight request.
    if (method === 'OPTIONS') return undefined
    const otherRoute = routes.find(({ pattern }) => pattern.test(path))
    return otherRoute && rejectMethod(operations, otherRoute.operation.path)
  }
}
