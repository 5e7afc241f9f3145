import { once } from 'node:events'
import type { Connection, PoolClient } from 'pg'

const CANCEL_TIMEOUT_MS = 1_000

/** The backend fields of a pg client, which pg's type declarations omit. */
interface Backend {
  host: string
  port: number
  processID: number
  secretKey: number
  ssl: boolean | object
  sslNegotiation: 'postgres' | 'direct' | undefined
  connection: { constructor: new (config: object) => ProtocolConnection }
}

interface ProtocolConnection extends Connection {
  connect(portOrPath: number | string, host?: string): void
  requestSsl(): void
  cancel(processID: number, secretKey: number): void
}

/**
 * A backend that waits for a lock does not notice that its client has gone, so dropping connections
 * alone would use up the server's. A statement_timeout would not survive PgBouncer, and pg has no
 * public way to send this request. It uses the TLS settings of `client`, because it carries the
 * backend's secret key, and a proxy may route by SNI.
 */
export async function cancelQuery(client: PoolClient): Promise<void> {
  const backend = client as unknown as Backend
  const { host, port, processID, secretKey, ssl, sslNegotiation } = backend
  const connection = new backend.connection.constructor({ ssl, sslNegotiation })
  if (host.startsWith('/')) connection.connect(`${host}/.s.PGSQL.${port}`)
  else connection.connect(port, host)
  if (ssl && sslNegotiation !== 'direct') connection.once('connect', () => connection.requestSsl())
  connection.once(ssl ? 'sslconnect' : 'connect', () => connection.cancel(processID, secretKey))
  // `once` removes its error listener when it settles.
  connection.on('error', () => {})
  try {
    await once(connection, 'end', { signal: AbortSignal.timeout(CANCEL_TIMEOUT_MS) })
  } finally {
    connection.stream.destroy()
  }
}
