import type { CustomAdapters } from './custom-adapters.ts'
import type { FixtureCache } from './fixtures.ts'
import type { Scale } from './scale.ts'
import type { DatabaseServers } from './servers.ts'

/** The configuration and resources of one run. */
export interface BenchContext {
  scale: Scale
  servers: DatabaseServers
  fixtures: FixtureCache
  customAdapters: CustomAdapters | undefined
}
