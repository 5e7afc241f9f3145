import { join } from 'node:path'
import { REPOSITORY } from '@surehop/testing/processes'
import { Command, InvalidArgumentError, Option } from 'commander'

export interface Options {
  patterns: RegExp[]
  full?: boolean
  list?: boolean
  /** A file, or true for standard output. */
  json?: string | true
  html: string
  compare?: string
  config?: string
  database: string[]
  url?: string
  key?: string
}

function parsePattern(text: string, previous: RegExp[] = []): RegExp[] {
  try {
    return [...previous, new RegExp(text, 'i')]
  } catch {
    throw new InvalidArgumentError('It is not a regular expression.')
  }
}

export function parseOptions(argv: string[]): Options {
  const program = new Command('npm run bench --')
    .description('Measures designs against each other on this machine, and checks their results.')
    .argument(
      '[names...]',
      'only the scenarios whose names match one of these patterns',
      parsePattern,
    )
    .option('--full', 'every scenario, with more links and longer rounds')
    .option('--list', 'name the scenarios, and run none')
    .option('--json [file.json]', 'write the results there, or print them in place of the tables')
    .option('--compare <file>', 'show what has changed since a run that --json wrote')
    .option('--html <file>', 'where to write the page', join(REPOSITORY, 'reports', 'bench.html'))
    .option('--config <file>', 'measure the adapters of a surehop.config.js, which are written to')
    .option(
      '--database <url>',
      'your own Postgres or Redis, in a throwaway schema or prefix',
      (url, previous: string[] = []) => [...previous, url],
    )
    .addOption(
      new Option(
        '--url <url>',
        'measure a short link of your own, or with --key a Surehop server',
      ).conflicts(['config', 'database']),
    )
    .addOption(
      new Option('--key <key>', 'an API key that may create and read links').env('BENCH_KEY'),
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(argv, { from: 'user' })

  const options = {
    database: [],
    ...program.opts(),
    patterns: program.processedArgs[0] ?? [],
  } as unknown as Options
  if (typeof options.json === 'string' && !/\.json$/i.test(options.json)) {
    program.error('error: the file of --json must end in .json. Put names of scenarios before it.')
  }
  // Commander's own message would quote the value, password and all.
  if (options.database.some((url) => !/^(postgres(ql)?|rediss?):\/\//.test(url))) {
    program.error('error: --database takes a postgres:// or redis:// URL')
  }
  if (options.url && !/^https?:$/.test(URL.parse(options.url)?.protocol ?? '')) {
    program.error('error: --url takes an http:// or https:// URL')
  }
  if (options.url && /^[^/]*\/\/[^/]*@/.test(options.url)) {
    program.error('error: --url cannot contain a user name or password')
  }
  if (program.getOptionValueSource('key') === 'cli' && !options.url) {
    program.error('error: --key needs --url')
  }
  return options
}

/** Formats the options that select what is measured, omitting values that may contain secrets. */
export function formatCommand({ patterns, full, config, database, url }: Options): string {
  const args = [
    ...patterns.map(({ source }) => (/^[\w-]+$/.test(source) ? source : `"${source}"`)),
    full && '--full',
    config && '--config …',
    ...database.map((databaseUrl) => `--database ${databaseUrl.split(':')[0]}://…`),
    url && `--url ${new URL(url).origin}…`,
  ].filter(Boolean)
  return args.length > 0 ? `npm run bench -- ${args.join(' ')}` : 'npm run bench'
}
