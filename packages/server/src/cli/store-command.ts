import { existsSync } from 'node:fs'
import { SurehopError } from '@surehop/core'
import { Command } from 'commander'
import type { Service } from '../compose/service.ts'
import type { Settings } from '../config/settings.ts'
import { createLog, type Log } from '../logging/log.ts'
import { addSettingOptions, loadCommandSettings } from './settings-options.ts'

export interface Session extends Service {
  settings: Settings
  log: Log
  /** Writes the result to standard output: `value` with --json, and otherwise `text`. */
  printResult(value: unknown, text: string): void
}

interface SessionOptions {
  /**
   * Whether the command may create a missing SQLite file. Other commands must not: a mistyped path
   * would look like an empty store, and `export` would overwrite a backup with it.
   */
  createsStore?: boolean
}

/** Opens the store directly, whether or not a server is running. */
export async function openSession(
  command: Command,
  { createsStore }: SessionOptions,
): Promise<Session> {
  const settings = await loadCommandSettings(command)
  const log = createLog(settings.logLevel)
  const [{ createEmptyStore, openBackends, getSqlitePath }, { composeService }] = await Promise.all(
    [import('../compose/backends.ts'), import('../compose/service.ts')],
  )
  const path = getSqlitePath(settings)
  const isMissing = path !== undefined && !existsSync(path)
  if (isMissing && !createsStore) {
    const message = `There is no store at ${path}. Name yours with --store or SUREHOP_STORE.`
    throw new SurehopError('invalid-option', message)
  }
  // A dry run creates nothing, and a store that does not exist is an empty one.
  const store = isMissing && command.opts().dryRun ? await createEmptyStore() : settings.store
  const backends = await openBackends({ ...settings, store }, log, 'command')
  const service = composeService(settings, backends, settings.port, log)
  const printResult = (value: unknown, text: string): void =>
    console.log(command.opts().json ? JSON.stringify(value) : text)
  return { ...service, settings, log, printResult }
}

interface StoreCommandSpec<Options> extends SessionOptions {
  name: string
  description: string
  /** Adds the command's own arguments and options. */
  defineArguments?(command: Command): unknown
  run(session: Session, options: Options, ...args: string[]): Promise<void>
}

/** Creates a command that opens a session, calls `spec.run` and closes the session. */
export function createStoreCommand<Options>(spec: StoreCommandSpec<Options>): Command {
  const command = new Command(spec.name).description(spec.description)
  spec.defineArguments?.(command)
  command.option('--json', 'print the result as JSON')
  return addSettingOptions(command, ['store', 'baseUrl', 'domains']).action(async () => {
    const session = await openSession(command, spec)
    await spec.run(session, command.opts() as Options, ...command.args).finally(session.close)
  })
}
