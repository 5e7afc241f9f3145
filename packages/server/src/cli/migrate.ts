import { Command } from 'commander'
import { createLog } from '../logging/log.ts'
import { addSettingOptions, loadCommandSettings } from './settings-options.ts'

export function createMigrateCommand(): Command {
  const command = new Command('migrate').description(
    "Create or update the store's tables, for servers that may not do so themselves.",
  )
  command.option('--json', 'print the result as JSON')
  return addSettingOptions(command, ['store']).action(async () => {
    const settings = await loadCommandSettings(command)
    const { openStore } = await import('../compose/backends.ts')
    const store = await openStore(settings, createLog(settings.logLevel), { migrate: true })
    await store.close()
    console.log(command.opts().json ? '{"migrated":true}' : 'The store is up to date.')
  })
}
