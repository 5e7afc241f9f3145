import { createWriteStream } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { setFlagsFromString } from 'node:v8'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { parseInput } from '@surehop/core/runtime/validation.ts'
import { type Command, Option } from 'commander'
import { toFlagName } from '../config/settings.ts'
import { formatCount } from '../formatting/format-count.ts'
import { EXPORT_FORMATS, type ExportFormat, exportFile } from '../transfer/export-file.ts'
import type { ImportReport } from '../transfer/import-report.ts'
import { fileOptionsSchema } from '../transfer/options.ts'
import { createProgressIndicator } from './progress.ts'
import { createStoreCommand } from './store-command.ts'
import { formatTable, sanitizeForTerminal } from './table.ts'

/** Each commit rewrites index pages throughout the file, so large batches are much faster. */
const IMPORT_BATCH_SIZE = 15_000

function toFileError(verb: 'read' | 'write', path: string, error: unknown): SurehopError {
  if (error instanceof SurehopError) return error
  return new SurehopError('invalid-request', `Cannot ${verb} ${path}: ${getRootMessage(error)}`)
}

async function* streamFileBytes(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : (await open(path)).createReadStream()
  } catch (error) {
    throw toFileError('read', path, error)
  }
}

/** Writes a temporary file and renames it, so a failed export never overwrites `path`. */
async function writeToFile(content: AsyncIterable<string>, path: string): Promise<void> {
  const temporaryPath = `${path}.partial`
  try {
    await pipeline(content, createWriteStream(temporaryPath, { mode: 0o600, flush: true }))
    await rename(temporaryPath, path)
  } catch (error) {
    await rm(temporaryPath, { force: true })
    throw toFileError('write', path, error)
  }
}

async function writeToStdout(content: AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(content, process.stdout, { end: false })
  } catch (error) {
    // A reader such as `head` may stop early.
    if (Object(error).code !== 'EPIPE') throw error
  }
}

async function formatImportReport(report: ImportReport): Promise<string> {
  const { format, dryRun, imported, unchanged, refused, changed, changes, notes, sample } = report
  const rows = sample.map(({ code, clicks, createdAt, url }) => [
    code ?? '(generated)',
    clicks,
    createdAt?.slice(0, 10) ?? '',
    url,
  ])
  const summary = `${dryRun ? 'Would import' : 'Imported'} ${formatCount(imported, 'link')} from this ${format}. Already there: ${unchanged.toLocaleString('en-US')}. Refused: ${refused.toLocaleString('en-US')}.`
  const sampleLines =
    dryRun && rows.length > 0
      ? [await formatTable([['Code', 'Clicks', 'Created', 'Destination'], ...rows]), '']
      : []
  const changeLines = changes.map(({ kind, name, action }) =>
    sanitizeForTerminal(`  ${kind} ${name}: ${action}`),
  )
  if (changed > 0)
    changeLines.unshift(
      `${dryRun ? 'Would change' : 'Changed'}: ${changed.toLocaleString('en-US')}.`,
    )
  return [
    ...sampleLines,
    summary,
    ...changeLines,
    ...notes.map((note) => sanitizeForTerminal(`- ${note}`)),
  ].join('\n')
}

export function createImportCommand(): Command {
  function defineArguments(subcommand: Command): void {
    subcommand.argument(
      '<file>',
      'an export of Shlink, Kutt, YOURLS, Dub, Sink or Surehop, any CSV, or a list of URLs. "-" is standard input.',
    )
    subcommand.option('--dry-run', 'report what would happen, and change nothing')
    for (const [name, { description }] of Object.entries(fileOptionsSchema.shape)) {
      subcommand.option(`${toFlagName(name)} <value>`, description)
    }
  }
  return createStoreCommand<Record<string, unknown>>({
    name: 'import',
    description:
      'Import links with their codes, dates and click totals. It is safe to run again, and changes an existing link only to disable or delete it.',
    createsStore: true,
    defineArguments,
    async run({ links, printResult }, options, path = '') {
      const flags = Object.keys(fileOptionsSchema.shape).map((name) => [name, options[name]])
      // By default, V8 lets the heap grow to four times the live data, which is mostly the batches.
      setFlagsFromString('--heap-growing-percent=40')
      const progress = createProgressIndicator()
      const { importFile } = await import('../transfer/import-file.ts')
      const report = await importFile(links, streamFileBytes(path), {
        ...parseInput(fileOptionsSchema, Object.fromEntries(flags), 'options'),
        dryRun: options.dryRun === true,
        batchSize: IMPORT_BATCH_SIZE,
        formatOption: (name, value) => `${toFlagName(name)} ${value}`,
        onProgress: ({ imported, unchanged, refused }) =>
          progress.show(formatCount(imported + unchanged + refused, 'row')),
        onRejection({ line, reason }) {
          progress.clear()
          console.error(sanitizeForTerminal(`Line ${line}: ${reason}`))
        },
      }).finally(progress.clear)
      printResult(report, await formatImportReport(report))
      if (report.refused > 0) process.exitCode = 1
    },
  })
}

export function createExportCommand(): Command {
  return createStoreCommand<{
    format?: ExportFormat
    output?: string
    owner?: string
    json?: boolean
  }>({
    name: 'export',
    description:
      'Write every link as CSV, or the whole store as JSON Lines, which is the backup. --json means the latter.',
    defineArguments: (subcommand) =>
      subcommand
        .addOption(
          new Option('--format <format>', "csv, unless the file's name ends in .jsonl").choices(
            EXPORT_FORMATS,
          ),
        )
        .option('-o, --output <file>', 'in place of standard output')
        .option('--owner <name>', "only this owner's links, in CSV"),
    async run({ links }, { output, owner, json, format: formatOption }) {
      const format = formatOption ?? (json || output?.endsWith('.jsonl') ? 'jsonl' : 'csv')
      if (format === 'jsonl' && owner) {
        const message = '--owner only applies to CSV. A backup holds everything.'
        throw new SurehopError('invalid-option', message)
      }
      const progress = createProgressIndicator()
      let exportedCount = 0
      const content = exportFile(links, format, owner, (count) => {
        exportedCount += count
        progress.show(formatCount(exportedCount, 'link'))
      })
      await (output === undefined ? writeToStdout(content) : writeToFile(content, output))
      progress.clear()
      if (output !== undefined)
        console.error(`Wrote ${formatCount(exportedCount, 'link')} to ${output}.`)
    },
  })
}
