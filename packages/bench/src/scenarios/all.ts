import type { Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createCacheScenarios } from './caches.ts'
import { createClickScenario } from './clicks.ts'
import { createCodeScenarios } from './codes.ts'
import { createCommandScenarios } from './commands.ts'
import { createLimiterScenarios } from './limiters.ts'
import { createNotificationScenarios } from './notifications.ts'
import { createQueryScenarios } from './queries.ts'
import { createRaceScenarios } from './races.ts'
import { createRedirectScenarios } from './redirects.ts'
import { createResolveScenarios } from './resolve.ts'
import { createStartUpScenario } from './start-up.ts'
import { createStoreScenarios } from './stores.ts'
import { createUnknownCodeScenario } from './unknown-codes.ts'
import { createWriteScenarios } from './writes.ts'

/** Scenarios with the largest fixtures come last, because fixtures are kept until the run ends. */
export function createAllScenarios(context: BenchContext): Scenario[] {
  return [
    ...createStoreScenarios(context),
    ...createResolveScenarios(context),
    ...createCacheScenarios(context),
    ...createCodeScenarios(context),
    ...createLimiterScenarios(context),
    ...createRaceScenarios(context),
    ...createWriteScenarios(context),
    createClickScenario(context),
    createUnknownCodeScenario(context),
    ...createRedirectScenarios(context),
    ...createNotificationScenarios(context),
    ...createQueryScenarios(context),
    ...createCommandScenarios(context),
    createStartUpScenario(context),
  ]
}
