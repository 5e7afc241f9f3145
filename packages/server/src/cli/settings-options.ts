import type { Command } from 'commander'
import { loadSettings } from '../config/load.ts'
import {
  SETTING_NAMES,
  type SettingName,
  type Settings,
  settingsSchema,
  toFlagName,
} from '../config/settings.ts'

export function addSettingOptions(command: Command, names: SettingName[] = SETTING_NAMES): Command {
  command.optionsGroup(
    'Settings, also read from SUREHOP_* variables and surehop.config.{js,mjs,json}:',
  )
  command.option(
    '--config <file>',
    'a config file to use instead of the one in the current directory',
  )
  for (const name of names) {
    const { description } = settingsSchema.shape[name]
    if (description) command.option(`${toFlagName(name)} <value>`, description)
  }
  return command
}

export function loadCommandSettings(command: Command): Promise<Settings> {
  const options = command.opts()
  const providedNames = SETTING_NAMES.filter((name) => options[name] !== undefined)
  const flags = Object.fromEntries(providedNames.map((name) => [name, options[name]]))
  return loadSettings({ flags, env: process.env, cwd: process.cwd(), file: options.config })
}
