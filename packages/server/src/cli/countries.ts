import { existsSync } from 'node:fs'
import { SurehopError } from '@surehop/core'
import { Command } from 'commander'
import {
  type CountryDatabaseInfo,
  DOWNLOAD_PATH,
  describeCountryDatabase,
  downloadCountryDatabase,
  openCountryDatabase,
} from '../compose/countries.ts'
import { addSettingOptions, loadCommandSettings } from './settings-options.ts'
import { sanitizeForTerminal } from './table.ts'

function createSubcommand(name: string, description: string): Command {
  return new Command(name).description(description).option('--json', 'print the result as JSON')
}

async function getConfiguredPath(command: Command): Promise<string | undefined> {
  const { countryDatabase } = await loadCommandSettings(command)
  if (countryDatabase !== 'off') return countryDatabase
  throw new SurehopError('invalid-option', 'SUREHOP_COUNTRY_DATABASE is off, so no file is used.')
}

function printDatabase(command: Command, info: CountryDatabaseInfo, note?: string): void {
  const lines = [`${info.type}, built on ${info.date}: ${info.path}`, info.description, note]
  const text = lines.flatMap((line) => (line ? [sanitizeForTerminal(line)] : [])).join('\n')
  console.log(command.opts().json ? JSON.stringify(info) : text)
}

function createShowCommand(): Command {
  const command = createSubcommand('show', 'Show the file that a server would load, and its date.')
  return addSettingOptions(command, ['countryDatabase']).action(async () => {
    const database = await openCountryDatabase(await getConfiguredPath(command))
    printDatabase(command, describeCountryDatabase(database))
  })
}

function createUpdateCommand(): Command {
  const command = createSubcommand(
    'update',
    `Download current data to SUREHOP_COUNTRY_DATABASE, or else to ${DOWNLOAD_PATH}.`,
  )
  command.option('--url <url>', 'a MaxMind-format file, plain or gzipped (from ip-location-db)')
  command.option('--replace', 'overwrite SUREHOP_COUNTRY_DATABASE with the default source')
  return addSettingOptions(command, ['countryDatabase']).action(async () => {
    const { url, replace } = command.opts<{ url?: string; replace?: boolean }>()
    const path = await getConfiguredPath(command)
    // The operator's file may be a paid database, which the default source must not overwrite.
    if (path && existsSync(path) && !url && !replace) {
      const message = `SUREHOP_COUNTRY_DATABASE is your own file, ${path}. Pass its source as --url, or --replace to use the default source.`
      throw new SurehopError('invalid-option', message)
    }
    const database = await downloadCountryDatabase(path, url)
    printDatabase(command, describeCountryDatabase(database), 'Restart the server to load it.')
  })
}

export function createCountriesCommand(): Command {
  return new Command('countries')
    .description('Show or update the country database.')
    .addCommand(createShowCommand(), { isDefault: true })
    .addCommand(createUpdateCommand())
}
