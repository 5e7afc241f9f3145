import { resolveUserPath } from '@surehop/testing/report'
import type { Defer } from './cleanup.ts'
import { describeMachine } from './machine.ts'
import { measureScenario } from './measure.ts'
import { formatCommand, type Options } from './options.ts'
import { createProgressReporter } from './progress.ts'
import { formatComparisonTable, formatStoresTable } from './report/terminal.ts'
import type { Comparison, Run } from './run.ts'
import type { Scenario } from './scenario.ts'
import { createAllScenarios } from './scenarios/all.ts'
import { createRemoteScenarios } from './scenarios/remote.ts'
import { CONCURRENT_CREATE_SCENARIO, CONCURRENT_READ_SCENARIO } from './scenarios/stores.ts'
import { selectScenarios } from './select-scenarios.ts'
import type { BenchContext } from './setup/context.ts'
import { loadCustomAdapters } from './setup/custom-adapters.ts'
import { FixtureCache } from './setup/fixtures.ts'
import { FULL_SCALE, QUICK_SCALE } from './setup/scale.ts'
import { provideServers, SQLITE_ONLY } from './setup/servers.ts'
import { summarizeStores } from './store-summary.ts'
import { createRemoteLauncher } from './targets/remote.ts'

export interface Plan {
  context: BenchContext
  available: Scenario[]
  selected: Scenario[]
}

export async function createPlan(options: Options, defer: Defer): Promise<Plan> {
  const { config, url, key } = options
  const scale = options.full ? FULL_SCALE : QUICK_SCALE
  const customAdapters = config ? await loadCustomAdapters(resolveUserPath(config)) : undefined
  const servers = url ? SQLITE_ONLY : await provideServers(options.database, defer)
  const context = { scale, servers, customAdapters, fixtures: new FixtureCache(defer) }
  const available = url
    ? createRemoteScenarios(await createRemoteLauncher(url, key), scale)
    : createAllScenarios(context)
  return { context, available, selected: selectScenarios(available, options) }
}

function describeOmittedScenarios(
  { available, selected }: Plan,
  { patterns, config }: Options,
): string[] {
  if (patterns.length > 0 || config || selected.length === available.length) return []
  return [
    `${available.length - selected.length} more scenarios run by name or with --full. --list names them.`,
  ]
}

/** Runs the selected scenarios and prints each table when it is complete, the stores' first. */
export async function runBench(
  plan: Plan,
  options: Options,
  print: (text: string) => void,
  signal: AbortSignal,
): Promise<Run> {
  const { context, selected } = plan
  const run: Run = {
    format: 1,
    startedAt: new Date().toISOString(),
    command: formatCommand(options),
    machine: await describeMachine(options.url ? [] : context.servers.databases),
    skipped: [...context.servers.skipped, ...describeOmittedScenarios(plan, options)],
    stores: [],
    scenarios: [],
  }
  print(`${[run.machine, ...run.skipped].join('\n')}\n`)

  const progress = createProgressReporter()
  async function runScenario(scenario: Scenario): Promise<Comparison> {
    progress.startScenario(scenario.name, run.scenarios.length + 1, selected.length)
    const comparison = await measureScenario(scenario, {
      onStep: progress.showStep,
      signal,
    }).finally(progress.clear)
    run.scenarios.push(comparison)
    return comparison
  }

  const [reads, creates] = [CONCURRENT_READ_SCENARIO, CONCURRENT_CREATE_SCENARIO].map(
    (scenarioName) => selected.find(({ name }) => name === scenarioName),
  )
  const storeScenarios = reads && creates ? [reads, creates] : []
  if (reads && creates) {
    run.stores = await summarizeStores(
      context,
      await runScenario(reads),
      await runScenario(creates),
    )
    print(formatStoresTable(run.stores))
    for (const comparison of run.scenarios) print(formatComparisonTable(comparison))
  }
  for (const scenario of selected) {
    if (!storeScenarios.includes(scenario)) {
      print(formatComparisonTable(await runScenario(scenario)))
    }
  }
  return run
}
