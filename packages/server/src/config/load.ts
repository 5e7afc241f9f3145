import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { findConflict } from './conflicts.ts'
import {
  SETTING_NAMES,
  type SettingName,
  type Settings,
  settingsSchema,
  toFlagName,
  toVariableName,
} from './settings.ts'

const CONFIG_FILES = ['surehop.config.js', 'surehop.config.mjs', 'surehop.config.json']

interface SettingSources {
  flags: Record<string, unknown>
  env: Record<string, string | undefined>
  cwd: string
  /** The path of a config file to load instead of the default one in `cwd`. */
  file?: string
}

/** By setting name. `origin` is the flag, variable or file key, for error messages. */
type ProvidedSettings = Map<string, { value: unknown; origin: string }>

function throwInvalidOption(message: string): never {
  throw new SurehopError('invalid-option', message)
}

async function readConfig(path: string): Promise<unknown> {
  try {
    if (!path.endsWith('.json')) return (await import(pathToFileURL(path).href)).default
    return JSON.parse(new TextDecoder().decode(await readFile(path)))
  } catch (error) {
    // A JSON syntax error quotes the text around it, which may be a password.
    throwInvalidOption(
      `Cannot load ${path}: ${getRootMessage(error).replace(/, .*is not valid JSON/s, ' in JSON')}`,
    )
  }
}

async function readFileSettings({ cwd, file }: SettingSources): Promise<ProvidedSettings> {
  const configFiles = file ? [file] : CONFIG_FILES.filter((name) => existsSync(resolve(cwd, name)))
  if (configFiles.length > 1) {
    throwInvalidOption(
      `Found both ${configFiles.join(' and ')}. Keep one, or choose with --config.`,
    )
  }
  if (!configFiles[0]) return new Map()
  const name = basename(configFiles[0])
  const config = await readConfig(resolve(cwd, configFiles[0]))
  if (typeof config !== 'object' || config === null || Array.isArray(config)) {
    throwInvalidOption(
      `${name} must hold an object of settings, in JavaScript as its default export.`,
    )
  }
  const entries = Object.entries(config).filter(([, value]) => value !== undefined)
  return new Map(entries.map(([key, value]) => [key, { value, origin: `"${key}" in ${name}` }]))
}

function readEnvironmentSettings({ env }: SettingSources): ProvidedSettings {
  const names = new Map(SETTING_NAMES.map((name) => [toVariableName(name), name]))
  const provided: ProvidedSettings = new Map()
  if (env.PORT) provided.set('port', { value: env.PORT, origin: 'PORT' })
  for (const [origin, value] of Object.entries(env)) {
    if (origin.startsWith('SUREHOP_') && value) {
      provided.set(names.get(origin) ?? origin, { value, origin })
    }
  }
  return provided
}

function readFlagSettings({ flags }: SettingSources): ProvidedSettings {
  return new Map(
    Object.entries(flags).map(([name, value]) => [name, { value, origin: toFlagName(name) }]),
  )
}

/** Flags override the environment, which overrides the config file. Errors never quote a value. */
export async function loadSettings(sources: SettingSources): Promise<Settings> {
  const layers = [
    await readFileSettings(sources),
    readEnvironmentSettings(sources),
    readFlagSettings(sources),
  ]
  const provided: ProvidedSettings = new Map(layers.flatMap((layer) => [...layer]))
  const getOrigin = (name: string): string => provided.get(name)?.origin ?? toVariableName(name)

  const values = Object.fromEntries([...provided].map(([name, { value }]) => [name, value]))
  const result = settingsSchema.safeParse(values)
  if (!result.success) {
    const errorMessages = result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys' && issue.path.length === 0
        ? issue.keys.map((key) => `${getOrigin(key)} is not a setting. See "surehop serve --help".`)
        : `${getOrigin(String(issue.path[0]))}: ${issue.message}`,
    )
    throwInvalidOption(errorMessages.join('\n'))
  }

  const conflict = findConflict(result.data, (name: SettingName) => provided.has(name))
  if (conflict) throwInvalidOption(`${getOrigin(conflict.name)}: ${conflict.reason}`)
  return result.data
}
