import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { describeMissingProgram, findProgram, PROGRAMS } from '../processes/programs.ts'
import { DURABLE_REDIS, startPostgres, startRedis } from './local-servers.ts'

export type ServerKind = 'postgres' | 'redis'

export interface RealServer {
  url: string
  stop(): Promise<void>
}

export const URL_VARIABLES = { postgres: 'TEST_POSTGRES_URL', redis: 'TEST_REDIS_URL' }

export function getInstallHint(kind: ServerKind): string {
  return `Install it with ${PROGRAMS[kind].install}, start Docker, or set ${URL_VARIABLES[kind]}.`
}

function isDockerRunning(): boolean {
  const docker = findProgram('docker')
  return docker !== undefined && spawnSync(docker, ['info'], { timeout: 10_000 }).status === 0
}

async function startContainer(kind: ServerKind): Promise<RealServer> {
  const { GenericContainer, Wait } = await import('testcontainers')
  const password = randomUUID()
  const port = kind === 'postgres' ? 5432 : 6379
  const image =
    kind === 'postgres'
      ? new GenericContainer('postgres:18-alpine')
          .withEnvironment({ POSTGRES_PASSWORD: password })
          .withCommand(['-c', 'max_connections=300'])
          // The image starts Postgres once to set it up, and then again.
          .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
      : new GenericContainer('redis:8-alpine')
          .withCommand(['redis-server', '--requirepass', password, ...DURABLE_REDIS])
          .withWaitStrategy(Wait.forLogMessage(/Ready to accept connections/))
  const container = await image.withExposedPorts(port).start()
  const address = `${password}@${container.getHost()}:${container.getMappedPort(port)}`
  return {
    url: kind === 'postgres' ? `postgres://postgres:${address}/postgres` : `redis://:${address}`,
    stop: async () => void (await container.stop()),
  }
}

/**
 * Returns the server that the environment names, else a temporary one from locally installed
 * programs, else one in Docker. It may hold the user's data, so use it only through
 * `createTempStore`.
 */
export async function provideServer(kind: ServerKind): Promise<RealServer | undefined> {
  const url = process.env[URL_VARIABLES[kind]]
  if (url) return { url, stop: async () => {} }
  if (!describeMissingProgram(kind)) return kind === 'postgres' ? startPostgres() : startRedis()
  return isDockerRunning() ? startContainer(kind) : undefined
}
