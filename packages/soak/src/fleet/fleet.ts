import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type LocalServer, startPostgres, startRedis } from '@surehop/testing/databases'
import {
  cleanAtExit,
  createTempDirectory,
  type ServerProcess,
  startServer,
  startWorker,
} from '@surehop/testing/processes'
import type { Instance } from '../history/entries.ts'
import type { Recorder } from '../history/recorder.ts'
import { FleetMember } from './member.ts'

export const CALLS_PER_SECOND = 20

/** V8 otherwise enlarges its young generation in steps, at any time, which would look like a leak. */
const NODE_ARGS = ['--max-semi-space-size=4']

export interface Fleet extends Record<Instance, FleetMember<ServerProcess>> {
  worker: FleetMember
  postgres: LocalServer
  redis: LocalServer
}

function createEnvironment(
  postgres: string,
  redis: string,
  hasCustomStore: boolean,
): Record<string, string> {
  return {
    // The variable would override the store of a config file.
    [hasCustomStore ? 'SOAK_POSTGRES_URL' : 'SUREHOP_STORE']: postgres,
    SUREHOP_CACHE: redis,
    SUREHOP_LIMITER: redis,
    SUREHOP_CLICKS: redis,
    SUREHOP_BASE_URL: 'https://go.example',
    // Full within three minutes, so that any later growth is not the cache's.
    SUREHOP_CACHE_MEGABYTES: '1',
    SUREHOP_RATE_LIMIT: `${CALLS_PER_SECOND}/s`,
    // So that a revoked key always gets 401.
    SUREHOP_AUTH_FAILURE_LIMIT: 'off',
    SUREHOP_LOG_LEVEL: 'warn',
  }
}

function createWorkingDirectory(config: string | undefined): string {
  const { path } = createTempDirectory()
  if (config) {
    const source = `export { default } from ${JSON.stringify(pathToFileURL(config))}\n`
    writeFileSync(join(path, 'surehop.config.mjs'), source)
  }
  return path
}

/**
 * Every started process is killed when this process exits. `config` is a config file that supplies
 * the store.
 */
export async function startFleet(recorder: Recorder, config: string | undefined): Promise<Fleet> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()])
  // Frozen Postgres child processes would not handle the quit signal.
  cleanAtExit(() => postgres.signal('SIGCONT'))
  const env = createEnvironment(postgres.url, redis.url, config !== undefined)
  const options = { cwd: createWorkingDirectory(config), nodeArgs: NODE_ARGS }

  const createInstance = (name: Instance): FleetMember<ServerProcess> =>
    new FleetMember(name, () => startServer(env, options), recorder)
  const members = {
    a: createInstance('a'),
    b: createInstance('b'),
    c: createInstance('c'),
    worker: new FleetMember('worker', () => startWorker(env, options), recorder),
  }
  await Promise.all(Object.values(members).map((member) => member.start()))
  return { ...members, postgres, redis }
}

export function listMembers({ a, b, c, worker }: Fleet): FleetMember[] {
  return [a, b, c, worker]
}

export async function stopFleet(fleet: Fleet): Promise<void> {
  await Promise.all(listMembers(fleet).map((member) => member.kill()))
  await Promise.all([fleet.postgres.stop(), fleet.redis.stop()])
}
