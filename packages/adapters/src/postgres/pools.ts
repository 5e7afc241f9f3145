import type { ClientConfig, Pool } from 'pg'
import { loadDriver } from '../common/driver.ts'
import { assertChannelBound, enforceChannelBinding } from './channel-binding.ts'
import { expireWhenReadOnly } from './read-only.ts'
import { resolveTlsConfig } from './tls.ts'

/** The pools connect on first use, and never keep the process alive. */
export async function createPoolFactory(
  url: string,
  role: 'primary' | 'replica',
): Promise<(max: number, connectTimeoutMs: number) => Pool> {
  const { clientConfig, requiresChannelBinding } = resolveTlsConfig(url)
  const { default: pg } = await loadDriver('pg', () => import('pg'))

  class Client extends pg.Client {
    constructor(config?: ClientConfig) {
      super(config)
      if (requiresChannelBinding) enforceChannelBinding(this)
      if (role === 'primary') expireWhenReadOnly(this)
    }
  }

  return (max, connectTimeoutMs) => {
    const pool = new pg.Pool({
      ...clientConfig,
      Client,
      onConnect: requiresChannelBinding ? assertChannelBound : undefined,
      fallback_application_name: 'surehop',
      keepAlive: true,
      max,
      connectionTimeoutMillis: connectTimeoutMs,
      idleTimeoutMillis: 60_000,
      allowExitOnIdle: true,
    })
    // An idle connection that breaks is dropped by the pool, and the next query opens another.
    return pool.on('error', () => {})
  }
}
