import { Command } from 'commander'
import { version } from '../../package.json'
import { formatError } from '../formatting/format-error.ts'
import { createCountriesCommand } from './countries.ts'
import { createDomainsCommand } from './domains.ts'
import { createKeysCommand } from './keys.ts'
import { createLinkCommands } from './links.ts'
import { createMigrateCommand } from './migrate.ts'
import { createServeCommand } from './serve.ts'
import { createStatsCommand } from './stats.ts'
import { createSweepCommand } from './sweep.ts'
import { createExportCommand, createImportCommand } from './transfer.ts'
import { createWorkerCommand } from './worker.ts'

const program = new Command('surehop')
  .description('A URL shortener that stays right under races and crashes.')
  .version(version)

const commands = [
  createServeCommand(),
  createWorkerCommand(),
  ...createLinkCommands(),
  createStatsCommand(),
  createImportCommand(),
  createExportCommand(),
  createKeysCommand(),
  createDomainsCommand(),
  createCountriesCommand(),
  createSweepCommand(),
  createMigrateCommand(),
]
for (const command of commands) program.addCommand(command)

try {
  await program.parseAsync()
} catch (error) {
  console.error(formatError(error))
  // A failed startup may have left sockets open, which would keep the process alive.
  process.exit(1)
}
