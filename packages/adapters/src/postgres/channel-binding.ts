import type { Client } from 'pg'

const BOUND_MECHANISM = 'SCRAM-SHA-256-PLUS'

const boundClients = new WeakSet<object>()

function createBindingError(reason: string): Error {
  return new Error(`channel_binding=require needs ${BOUND_MECHANISM}, but the server ${reason}.`)
}

/**
 * pg's `enableChannelBinding` only prefers channel binding. This closes the socket before pg can
 * respond to a request for any other authentication, so an unverified server never receives the
 * password. Call it before `client.connect`, so that these listeners run before pg's.
 */
export function enforceChannelBinding(client: Client): void {
  const { connection } = client
  const abort = (reason: string): void => void connection.stream.destroy(createBindingError(reason))
  connection.on('authenticationCleartextPassword', () => abort('requested a cleartext password'))
  connection.on('authenticationMD5Password', () => abort('requested an MD5 password'))
  connection.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
    if (!mechanisms.includes(BOUND_MECHANISM)) abort(`offered only ${mechanisms.join(', ')}`)
  })
  let hasFailed = false
  connection.on('authenticationSASLFinal', () => {
    if (!hasFailed) boundClients.add(client)
  })
  // pg reports a wrong server signature in that message as an error.
  connection.on('error', () => {
    hasFailed = true
    boundClients.delete(client)
  })
}

/** Throws unless `client` completed a bound exchange. With `trust` or `cert` there is none. */
export function assertChannelBound(client: object): void {
  if (!boundClients.has(client)) throw createBindingError('accepted the connection without it')
}
