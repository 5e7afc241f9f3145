import { createResponse, type HttpResponse } from '@surehop/core/runtime/http-response.ts'
import { HttpError, isRejection } from '@surehop/core/runtime/problems.ts'
import type { Service } from '../compose/service.ts'
import type { Settings } from '../config/settings.ts'
import type { MetricsScraper } from '../metrics/scrape.ts'
import type { ApiRequest } from './api-request.ts'
import { createRejectionResponse } from './api-response.ts'
import { createKeyAuthenticator } from './key-authentication.ts'

export function createMetricsHandler(
  service: Service,
  settings: Settings,
  scrape: MetricsScraper,
): (request: ApiRequest) => Promise<HttpResponse> {
  // Metrics matter most while limits reject every request, so only failed authentication is limited.
  const limits = { ...service.limits, key: undefined, address: undefined, overall: undefined }
  const authenticate = createKeyAuthenticator({ ...service, limits }, settings)
  return async (request) => {
    const headers: string[] = []
    try {
      const { admin } = await authenticate(request, {}, headers)
      if (!admin) throw new HttpError('forbidden', 'This needs the scope "admin".')
      return createResponse(200, 'text/plain; version=0.0.4; charset=utf-8', await scrape())
    } catch (error) {
      if (isRejection(error)) return createRejectionResponse(error, headers)
      throw error
    }
  }
}
