import type { RequestListener, ServerResponse } from 'node:http'
import type { HotLink } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { createJsonResponse } from '@surehop/core/runtime/http-response.ts'
import { createProblem, toProblemDetails } from '@surehop/core/runtime/problems.ts'
import express, { type Express, type NextFunction, type Request, type Response } from 'express'
import { createMetricsHandler } from '../api/metrics-handler.ts'
import { createServerApiHandler } from '../api/server-api.ts'
import type { Service } from '../compose/service.ts'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'
import type { MetricsScraper } from '../metrics/scrape.ts'
import { ClientAddressResolver } from './client-address.ts'
import { createDashboardRouter } from './dashboard.ts'
import { NodeApiRequest, stripOrigin } from './node-request.ts'
import { sendApiResponse, sendProblem, sendResponse } from './node-response.ts'

const API_PATH = '/api/v1'
const API_TARGET = /^\/api\/v1\//i
const HEALTHY = createJsonResponse(200, { status: 'ok' })
const NOT_READY = createProblem('store-unavailable', 'The store does not respond.')
const NO_ROUTE = createProblem('not-found', `There is no such route. See ${API_PATH}/openapi.json.`)

export interface App extends Express {
  /** Handles API requests directly, and passes all others to Express. */
  handleRequest: RequestListener
}

/** What `/metrics` and `/api/v1/hot-links` report. */
export interface InstanceReports {
  scrape: MetricsScraper
  /** Every tracked link, the hottest first. */
  getHotLinks(): Promise<HotLink[]>
}

function sendUnexpectedError(error: unknown, res: ServerResponse, log: Log): void {
  log.error({ cause: getRootMessage(error), stack: Object(error).stack }, 'A request failed.')
  if (res.headersSent) res.destroy()
  else sendProblem(res, toProblemDetails(error))
}

/** Creates the handler of every route except redirects. */
export function createApp(
  service: Service,
  settings: Settings,
  baseUrl: string,
  log: Log,
  reports: InstanceReports,
): App {
  const addressResolver = new ClientAddressResolver(settings.trustProxy)
  const getAddress = addressResolver.getAddress.bind(addressResolver)
  const handleApi = createServerApiHandler(service, settings, {
    serverUrl: baseUrl + API_PATH,
    getHotLinks: reports.getHotLinks,
    log,
  })
  const handleMetrics = createMetricsHandler(service, settings, reports.scrape)

  const app = express()
  app.disable('x-powered-by')
  app.get('/healthz', (_req, res) => sendResponse(res, HEALTHY))
  app.get('/readyz', async (_req, res) => {
    if (await service.links.ready()) sendResponse(res, HEALTHY)
    else sendProblem(res, NOT_READY)
  })
  app.get('/metrics', async (req, res) => {
    sendResponse(res, await handleMetrics(new NodeApiRequest(req, res, req.url, getAddress)))
  })
  app.use(createDashboardRouter())
  app.use((_req, res) => sendProblem(res, NO_ROUTE))
  app.use((error: unknown, _req: Request, res: Response, _next: NextFunction) => {
    sendUnexpectedError(error, res, log)
  })

  const handleRequest: RequestListener = async (req, res) => {
    const target = stripOrigin(req.url)
    if (!API_TARGET.test(target)) return app(req, res)
    try {
      const request = new NodeApiRequest(req, res, target.slice(API_PATH.length), getAddress)
      const response = await handleApi(request)
      if (response) sendApiResponse(res, response)
      else sendProblem(res, NO_ROUTE)
    } catch (error) {
      sendUnexpectedError(error, res, log)
    }
  }
  return Object.assign(app, { handleRequest })
}
