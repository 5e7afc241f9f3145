import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { resolveUserPath, writeReport } from '@surehop/testing/report'
import { createPlan, type Plan, runBench } from './bench.ts'
import { withCleanup } from './cleanup.ts'
import { parseOptions } from './options.ts'
import { formatChangesTable } from './report/compare.ts'
import { renderHtmlReport } from './report/html.ts'
import { readRun } from './report/read-run.ts'
import type { Run } from './run.ts'

/** After a signal, the time allowed for the current round and the cleanup. */
const SHUTDOWN_TIMEOUT_MS = 60_000

const options = parseOptions(process.argv.slice(2))
const print = options.json === true ? console.error : console.log

const interrupted = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    if (interrupted.signal.aborted) return
    console.error('\nStopping, and removing what the bench has stored.')
    interrupted.abort()
    // `process.exit` runs the exit handlers that stop the servers and remove their files.
    setTimeout(() => process.exit(130), SHUTDOWN_TIMEOUT_MS)
  })
}

function printScenarioList({ available, selected }: Plan): void {
  const width = Math.max(...available.map(({ name }) => name.length))
  for (const scenario of available) {
    const mark = selected.includes(scenario) ? '*' : ' '
    console.log(`${mark} ${scenario.name.padEnd(width)}  ${scenario.title}`)
  }
  console.log('\n* would run without --list.')
}

/** Fails before the run starts if `path` cannot be written. */
function checkWritable(path: string): void {
  const file = resolveUserPath(path)
  try {
    mkdirSync(dirname(file), { recursive: true })
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK)
  } catch (error) {
    throw new SurehopError('invalid-option', `Cannot write ${file}: ${getRootMessage(error)}`)
  }
}

/** Returns false if any contender has a problem. */
function writeReports(run: Run, previous: Run | undefined): boolean {
  const json = JSON.stringify(run, null, 2)
  if (options.json === true) console.log(json)
  else if (options.json) writeReport(options.json, `${json}\n`)
  if (previous) print(formatChangesTable(previous, run))
  print(`For the charts, open ${writeReport(options.html, renderHtmlReport(run, previous))}`)
  const failedScenarios = run.scenarios.filter(({ results }) =>
    results.some(({ problems }) => problems.length > 0),
  )
  if (failedScenarios.length > 0) {
    console.error(`FAILED: ${failedScenarios.map(({ name }) => name).join(', ')}`)
  }
  return failedScenarios.length === 0
}

async function main(): Promise<number> {
  const previous = options.compare ? readRun(options.compare) : undefined
  for (const file of [options.html, options.json]) if (typeof file === 'string') checkWritable(file)
  const run = await withCleanup(async (defer) => {
    const plan = await createPlan(options, defer)
    return options.list
      ? printScenarioList(plan)
      : runBench(plan, options, print, interrupted.signal)
  })
  if (!run) return 0
  const hasPassed = writeReports(run, previous)
  return hasPassed ? 0 : 1
}

const exitCode = await main().catch((error: unknown) => {
  if (interrupted.signal.aborted) return 130
  console.error(error instanceof SurehopError ? error.message : error)
  return 2
})
// A user's adapter may have left a connection open.
process.stdout.write('', () => process.exit(exitCode))
