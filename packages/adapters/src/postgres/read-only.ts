import type { Client } from 'pg'

/** Limits reconnections while the address still resolves to a read-only server. */
const READ_ONLY_LIFETIME_MS = 1_000

const expiryTimes = new WeakMap<object, number>()

interface ParameterStatus {
  parameterName: string
  parameterValue: string
}

/**
 * After a failover, a connection that only reads would stay on the demoted server forever. Postgres
 * 14 and later report these two parameters at connection and on each change, without a query.
 */
export function expireWhenReadOnly(client: Client): void {
  client.connection.on('parameterStatus', ({ parameterName, parameterValue }: ParameterStatus) => {
    const isAccessMode =
      parameterName === 'in_hot_standby' || parameterName === 'default_transaction_read_only'
    if (isAccessMode && parameterValue === 'on') {
      expiryTimes.set(client, performance.now() + READ_ONLY_LIFETIME_MS)
    }
  })
}

export function isExpired(client: object): boolean {
  const expiryTime = expiryTimes.get(client)
  return expiryTime !== undefined && performance.now() > expiryTime
}
