// The floor baseline: the cost of Node's HTTP server with a constant response.

import { FLOOR_DESTINATION } from '../destinations.ts'
import { createRedirectHeaders, startHttpServer } from './listen.ts'

const HEADERS = createRedirectHeaders(FLOOR_DESTINATION)

startHttpServer((_req, res) => {
  res.writeHead(302, HEADERS)
  res.end()
})
