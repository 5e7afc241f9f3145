import { join } from 'node:path'
import { exitOnSignals, REPOSITORY } from '@surehop/testing/processes'
import { resolveUserPath, writeReport } from '@surehop/testing/report'
import { Command, InvalidArgumentError, Option } from 'commander'
import { BACKEND_NAMES, type BackendName, createBackendProvider } from './backends.ts'
import { TRAPS } from './lessons/all.ts'
import { LIMIT } from './lessons/limit-races.ts'
import { renderHtmlReport } from './report/html.ts'
import { computeScore, toJsonReport } from './report/scoreboard.ts'
import { formatHeading, formatLesson, formatOutcome, formatSkipped } from './report/terminal.ts'
import { FREE_RUN_COUNT, runVariant, type TrapResult } from './runner.ts'
import { loadTarget } from './target.ts'
import type { Trap, Variant } from './trap.ts'

interface Options {
  list?: boolean
  variant?: string
  backend?: BackendName
  users: number
  free: boolean
  target?: string
  search?: boolean
  json?: string
  html: string
}

const MIN_USERS = 2 * LIMIT
const MAX_USERS = 500

function parseUserCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= MIN_USERS && Number(text) <= MAX_USERS) {
    return Number(text)
  }
  throw new InvalidArgumentError(`It must be from ${MIN_USERS} to ${MAX_USERS}.`)
}

const program = new Command('npm run traps --')
  .description('Races naive designs of a URL shortener against fixed ones.')
  .argument('[traps...]', 'run only these, and print their lessons')
  .option('--list', 'list the traps and their variants')
  .option(
    '--variant <name>',
    'run only the variants with this name or kind (naive, partial, fixed)',
  )
  .addOption(
    new Option('--backend <name>', 'sqlite or memory needs only Node').choices(BACKEND_NAMES),
  )
  .option('--users <count>', 'the number of concurrent users', parseUserCount, 50)
  .option(
    '--free',
    `run ${FREE_RUN_COUNT} times without gates, to see how often a design breaks by chance`,
    false,
  )
  .addOption(
    new Option('--target <file>', 'race your own shortener').conflicts(['backend', 'variant']),
  )
  .option('--search', "search the interleavings of Surehop's core exhaustively")
  .option('--json <file>', 'also write the results as JSON')
  .option('--html <file>', 'where to write the report', join(REPOSITORY, 'reports', 'traps.html'))
  .parse()
const options = program.opts<Options>()

function selectVariants(trap: Trap<unknown>): Variant<unknown>[] {
  const { variant: filter } = options
  return trap.variants.filter(({ name, kind }) => !filter || filter === name || filter === kind)
}

function selectTraps(): Trap<unknown>[] {
  const namedTraps = program.args.map(
    (name) =>
      TRAPS.find((trap) => trap.name === name) ??
      program.error(`There is no trap "${name}". See --list.`),
  )
  const traps = (namedTraps.length > 0 ? namedTraps : TRAPS).filter(
    (trap) => selectVariants(trap).length > 0,
  )
  return traps.length > 0
    ? traps
    : program.error(`There is no variant "${options.variant}" here. See --list.`)
}

async function runTraps(traps: Trap<unknown>[]): Promise<TrapResult[]> {
  const backendProvider = createBackendProvider(options.backend)
  const target = options.target
    ? await loadTarget(resolveUserPath(options.target)).catch((error: Error) =>
        program.error(error.message),
      )
    : undefined
  const results: TrapResult[] = []
  for (const trap of traps) {
    console.log(formatHeading(trap))
    const selection = target ? target.getVariant(trap) : await backendProvider.getBackend(trap)
    const result: TrapResult = { trap, backend: 'none', outcomes: [] }
    results.push(result)
    if ('skipped' in selection) {
      result.skipped = selection.skipped
      console.log(`${formatSkipped(selection.skipped)}\n`)
      continue
    }
    // A target is the only variant, and uses its own databases.
    const variants = 'build' in selection ? [selection] : selectVariants(trap)
    const backend = 'build' in selection ? undefined : selection
    result.backend = selection.name
    for (const variant of variants) {
      const outcome = await runVariant(trap, variant, backend, options)
      result.outcomes.push(outcome)
      console.log(formatOutcome(outcome, result.backend, options.free))
    }
    console.log(program.args.length > 0 ? `\n${formatLesson(result)}\n` : '')
  }
  await Promise.all([backendProvider.stop(), target?.close()])
  return results
}

exitOnSignals()

if (options.list) {
  for (const trap of TRAPS) {
    const variants = trap.variants.map(({ name, kind }) => `${name} (${kind})`)
    console.log(`${formatHeading(trap)}\n    ${variants.join(', ')}`)
  }
} else if (options.search) {
  const { searchInterleavings } = await import('./search/index.ts')
  process.exitCode = (await searchInterleavings(console.log)) ? 0 : 1
} else {
  const results = await runTraps(selectTraps())
  const score = computeScore(results, options.free)
  console.log(`Scoreboard\n${score.lines.map((line) => `  ${line}`).join('\n')}\n`)
  if (options.json) writeReport(options.json, `${JSON.stringify(toJsonReport(results), null, 2)}\n`)
  const reportPath = writeReport(options.html, renderHtmlReport(results, score, options.users))
  console.log(`To step through each race, open ${reportPath}`)
  if (program.args.length === 0) console.log('For one lesson, run: npm run traps -- alias-race')
  // A target may have left connections open.
  process.stdout.write('', () => process.exit(score.unexpectedCount > 0 ? 1 : 0))
}
