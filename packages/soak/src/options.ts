import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { REPOSITORY } from '@surehop/testing/processes'
import { resolveUserPath } from '@surehop/testing/report'
import { Command, InvalidArgumentError, Option } from 'commander'

export interface Options {
  seconds: number
  seed: number
  history: string
  config?: string
  check?: string
}

/** The checker holds the whole history in memory. */
const MAX_SECONDS = 4 * 3_600

function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

function parseExistingPath(text: string): string {
  const path = resolveUserPath(text)
  if (!existsSync(path)) throw new InvalidArgumentError('There is no such file.')
  return path
}

export function parseOptions(argv: string[]): Options {
  const parsed = new Command('npm run soak --')
    .description(
      'Kills and freezes a fleet under load, and checks G1 to G5 against what clients saw.',
    )
    .option(
      '--seconds <number>',
      'how long the load lasts',
      createIntegerParser(1, MAX_SECONDS),
      120,
    )
    .option(
      '--seed <number>',
      'repeat the faults of an earlier run',
      createIntegerParser(0, 2 ** 32),
    )
    .option(
      '--history <file>',
      'where to write what happened (reports/soak-SEED.jsonl)',
      resolveUserPath,
    )
    .option(
      '--config <file>',
      'a config file that opens a store on SOAK_POSTGRES_URL',
      parseExistingPath,
    )
    .addOption(
      new Option('--check <file>', 'run nothing, and check an earlier history')
        .argParser(parseExistingPath)
        .conflicts(['seconds', 'seed', 'history', 'config']),
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(argv, { from: 'user' })
    .opts<Partial<Options> & Pick<Options, 'seconds'>>()

  const { seed = randomInt(1_000_000) } = parsed
  return { history: join(REPOSITORY, 'reports', `soak-${seed}.jsonl`), ...parsed, seed }
}
