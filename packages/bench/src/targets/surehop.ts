import { type ServerProcess, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import type { Defer } from '../cleanup.ts'
import { type EnvironmentVariables, startSurehop } from '../load/processes.ts'
import type { BenchContext } from '../setup/context.ts'
import type { Fixture } from '../setup/fixtures.ts'
import type { Database } from '../setup/servers.ts'
import { readClickTotal, readDestinations } from '../stored-data.ts'
import type { ServerLauncher, StoredState, TargetServer } from '../target-server.ts'
import { seedThroughApi } from './api-seeding.ts'

/**
 * The rate limit is enabled but never reached. The load generator is a trusted proxy, so the server
 * looks up countries.
 */
const SETTINGS = { SUREHOP_RATE_LIMIT: '1000000/s', SUREHOP_TRUST_PROXY: '127.0.0.1' }

export type SettingsFactory = (defer: Defer) => EnvironmentVariables

async function openFixtureState(fixture: Fixture, defer: Defer): Promise<StoredState> {
  const store = await fixture.database.open()
  defer(() => store.close())
  return {
    async readClickCount() {
      const previousCount = fixture.clickCount
      fixture.clickCount = await readClickTotal(store, fixture.codes)
      return fixture.clickCount - previousCount
    },
    readDestinations: (codes) => readDestinations(store, codes),
  }
}

export async function startSurehopTarget(
  fixture: Fixture,
  extraSettings: EnvironmentVariables,
  defer: Defer,
): Promise<TargetServer & Required<Pick<TargetServer, 'openStoredState'>>> {
  const settings = { ...SETTINGS, SUREHOP_STORE: fixture.database.url, ...extraSettings }
  const server = await startSurehop(settings, defer)
  return {
    ...toTargetServer(server),
    codes: fixture.codes,
    openStoredState: (signal) => server.stop(signal).then(() => openFixtureState(fixture, defer)),
  }
}

function toTargetServer(
  server: ServerProcess,
): Pick<TargetServer, 'url' | 'processes'> & { key: string } {
  return { url: server.url, key: TEST_ADMIN_KEY, processes: [server] }
}

export function createSurehopLauncher(
  context: BenchContext,
  database: Database,
  createSettings?: SettingsFactory,
): ServerLauncher {
  return {
    name: database.name,
    async open({ linkCount, addsLinks }, defer) {
      const fixture = await context.fixtures.getFixture(
        database,
        linkCount,
        addsLinks ? defer : undefined,
      )
      return startSurehopTarget(fixture, createSettings?.(defer) ?? {}, defer)
    },
  }
}

/** For a store that only the server's own process can open. */
function createApiSeededLauncher(
  name: string,
  configure: (defer: Defer) => [EnvironmentVariables, cwd?: string],
): ServerLauncher {
  return {
    name,
    async open({ linkCount }, defer) {
      const [settings, cwd] = configure(defer)
      const target = toTargetServer(await startSurehop({ ...SETTINGS, ...settings }, defer, cwd))
      return { ...target, ...(await seedThroughApi(target, linkCount)) }
    },
  }
}

export const MEMORY_LAUNCHER: ServerLauncher = createApiSeededLauncher('Memory', () => [
  { SUREHOP_STORE: 'memory:' },
])

/** Surehop on each database, and with the user's adapters if there are any. */
export function listSurehopLaunchers(context: BenchContext): ServerLauncher[] {
  const launchers = context.servers.databases.map((database) =>
    createSurehopLauncher(context, database),
  )
  const { customAdapters } = context
  if (!customAdapters) return launchers
  const customLauncher = createApiSeededLauncher('Your adapters, not restarted', (defer) => [
    {},
    customAdapters.createServerDirectory(defer),
  ])
  return [...launchers, { ...customLauncher, isCustom: true }]
}
