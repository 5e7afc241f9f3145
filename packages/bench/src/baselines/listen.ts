import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

/** Listens on loopback with the same `node:http` options that Surehop uses. */
export function startHttpServer(listener: RequestListener): void {
  const options = { keepAliveTimeout: 0, optimizeEmptyRequests: true }
  const server = createServer(options, listener).setTimeout(65_000)
  server.listen(0, '127.0.0.1', () => {
    console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`)
  })
}

export function createRedirectHeaders(url: string): string[] {
  return ['Location', url, 'Cache-Control', 'no-store', 'Content-Length', '0']
}
