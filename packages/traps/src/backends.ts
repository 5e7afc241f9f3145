import {
  getInstallHint,
  provideServer,
  type RealServer,
  type ServerKind,
} from '@surehop/testing/databases'
import type { Backend } from './environment/environment.ts'
import type { Trap } from './trap.ts'

export const BACKEND_NAMES = ['postgres', 'redis', 'sqlite', 'memory'] as const
export type BackendName = (typeof BACKEND_NAMES)[number]

export interface BackendProvider {
  /** Returns the databases that `trap` runs on, or the reason to skip it. */
  getBackend(trap: Trap<unknown>): Promise<Backend | { skipped: string }>
  stop(): Promise<void>
}

/**
 * Uses Postgres and Redis if they are available, and otherwise SQLite and memory. A `requestedName`
 * of `postgres` or `redis` requires the servers, and `sqlite` or `memory` never starts them.
 */
export function createBackendProvider(requestedName: BackendName | undefined): BackendProvider {
  const nodeOnly = requestedName === 'sqlite' || requestedName === 'memory'
  const startedServers = new Map<ServerKind, Promise<RealServer | undefined>>()

  async function getServerUrl(kind: ServerKind): Promise<string | undefined> {
    if (!startedServers.has(kind) && !nodeOnly) startedServers.set(kind, provideServer(kind))
    return (await startedServers.get(kind))?.url
  }

  return {
    async getBackend({ requires }) {
      const needsSql = requires.includes('sql')
      const needsCache = requires.some((requirement) => requirement !== 'sql')
      const postgres = needsSql ? await getServerUrl('postgres') : undefined
      const redis = needsCache ? await getServerUrl('redis') : undefined
      const requiresServers = requestedName !== undefined && !nodeOnly
      if (requiresServers && needsSql && !postgres) {
        return { skipped: `It needs Postgres. ${getInstallHint('postgres')}` }
      }
      if (!redis && (requires.includes('redis') || (requiresServers && needsCache))) {
        return {
          skipped: `It needs Redis. ${nodeOnly ? '' : getInstallHint('redis')}`.trim(),
        }
      }
      const parts = [
        needsSql && (postgres ? 'postgres' : 'sqlite'),
        needsCache && (redis ? 'redis' : 'memory'),
      ]
      return {
        name: parts.filter(Boolean).join('+'),
        sql: needsSql ? (postgres ?? 'sqlite') : undefined,
        redis,
      }
    },
    async stop() {
      for (const server of startedServers.values()) await (await server)?.stop()
    },
  }
}
