import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { VisitResponse } from '../../design.ts'
import type { TrapEnvironment } from '../../environment/environment.ts'

/** Serves `listener` on loopback, and returns a function that requests a code from it. */
export async function serveOverHttp(
  env: TrapEnvironment,
  listener: RequestListener,
): Promise<(code: string) => Promise<VisitResponse>> {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  env.defer(() => server.close().closeAllConnections())
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const browserHeaders = {
    'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
  }
  return async (code) => {
    const { status, headers } = await fetch(`${origin}/${code}`, {
      redirect: 'manual',
      headers: browserHeaders,
    })
    return {
      status,
      url: headers.get('location') ?? undefined,
      cacheControl: headers.get('cache-control') ?? undefined,
    }
  }
}
