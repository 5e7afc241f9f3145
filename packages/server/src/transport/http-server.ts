import { once } from 'node:events'
import { createServer, IncomingMessage, type RequestListener, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { SurehopError } from '@surehop/core'
import type { Express } from 'express'
import type { Log } from '../logging/log.ts'
import { handleClientErrors } from './client-errors.ts'
import { limitConnections } from './connections.ts'
import { limitPipelining } from './pipelining.ts'

interface HttpServer {
  port: number
  /** Call it as soon as `startHttpServer` resolves, before the event loop reads a request. */
  attachListener(listener: RequestListener, app: Express): void
  /** Stops accepting, and waits up to `DRAIN_TIMEOUT_MS` for in-flight requests. */
  drain(): Promise<void>
}

const HEADERS_TIMEOUT_MS = 20_000
/** For the headers and the body together. An admitted upload is exempt. */
const REQUEST_TIMEOUT_MS = 60_000
const TIMEOUT_CHECK_INTERVAL_MS = 2_000
/**
 * For a connection on which no byte moves in either direction. It is longer than the 60 s of common
 * proxies, so that they never reuse a socket as we close it.
 */
export const INACTIVITY_TIMEOUT_MS = 65_000
/** Each header is two strings on the heap, so 16 KiB of short ones would take several times that. */
const MAX_HEADER_COUNT = 200
const DRAIN_TIMEOUT_MS = 15_000
const IDLE_CHECK_INTERVAL_MS = 25

function toListenError(error: NodeJS.ErrnoException, host: string, port: number): SurehopError {
  const reason = error.code === 'EADDRINUSE' ? 'the port is in use' : error.message
  const message = `Cannot listen on ${host}:${port}: ${reason}. See SUREHOP_HOST and SUREHOP_PORT.`
  return new SurehopError('invalid-option', message, { cause: error })
}

/** A port on `host` that the operating system has just found free. */
export async function findFreePort(host: string): Promise<number> {
  const server = createServer()
  await once(server.listen({ host, port: 0 }), 'listening').catch((error) => {
    throw toListenError(error, host, 0)
  })
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export async function startHttpServer(host: string, port: number, log: Log): Promise<HttpServer> {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse<AppRequest> {}
  const server = createServer({
    IncomingMessage: AppRequest,
    ServerResponse: AppResponse as typeof ServerResponse,
    headersTimeout: HEADERS_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: TIMEOUT_CHECK_INTERVAL_MS,
    // The timeout below covers idle connections too. With both, each request would make two timers.
    keepAliveTimeout: 0,
    // A request without a body then emits no stream events, which no redirect needs.
    optimizeEmptyRequests: true,
  })
  server.setTimeout(INACTIVITY_TIMEOUT_MS)
  server.maxHeadersCount = MAX_HEADER_COUNT
  handleClientErrors(server)
  const connections = limitConnections(server, log)
  await once(server.listen({ host, port, backlog: 4_096 }), 'listening').catch((error) => {
    throw toListenError(error, host, port)
  })
  server.on('error', ({ message }) => log.warn({ cause: message }, 'A connection was lost.'))

  return {
    port: (server.address() as AddressInfo).port,
    attachListener(listener, app) {
      // Express sets the prototype of every request and response, which deoptimizes them. That is a
      // no-op for objects that are constructed with the same prototype.
      app.request = Object.setPrototypeOf(AppRequest.prototype, app.request)
      app.response = Object.setPrototypeOf(AppResponse.prototype, app.response)
      server.on('request', connections.trackRequests(limitPipelining(listener)))
    },
    async drain() {
      server.prependListener('request', (_req, res) => res.setHeader('Connection', 'close'))
      const idleCheckTimer = setInterval(connections.closeIdle, IDLE_CHECK_INTERVAL_MS)
      const drainTimer = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS)
      await once(server.close(), 'close')
      clearInterval(idleCheckTimer)
      clearTimeout(drainTimer)
    },
  }
}
