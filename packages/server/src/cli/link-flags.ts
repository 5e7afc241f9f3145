import { SurehopError, type UpdateRequest } from '@surehop/core'
import {
  LINK_SETTING_ENTRIES,
  type LinkSettingName,
  type LinkSettingType,
  mapLinkSettings,
} from '@surehop/core/storage/link-settings.ts'
import type { Command } from 'commander'
import { toFlagName } from '../config/settings.ts'

/** A link's settings, as `shorten` and `edit` take them. */
export type LinkFlags = { [Name in LinkSettingName]?: string | boolean } & {
  ttl?: string
  expiresAt?: string
}

interface FlagFormat {
  placeholder: string
  hint?: string
  parse(text: string): unknown
}

const UNIT_SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3_600, d: 86_400 }

/** Text that is not a number is passed on, so that the library names the field in its error. */
function parseInteger(text: string): number | string {
  return /^\d+$/.test(text) ? Number(text) : text
}

function parseList(text: string): string[] {
  const items = text.split(',').map((item) => item.trim())
  return items.filter(Boolean)
}

function parseDuration(text: string): number {
  const [, amount, unit = ''] = /^(\d+)([smhd]?)$/.exec(text) ?? []
  if (amount) return Number(amount) * (UNIT_SECONDS[unit] ?? 1)
  throw new SurehopError('invalid-option', '--ttl: must be a time such as 90, 15m, 12h or 30d')
}

const FLAG_FORMATS: Record<Exclude<LinkSettingType, 'boolean'>, FlagFormat> = {
  text: { placeholder: 'text', parse: String },
  url: { placeholder: 'url', parse: String },
  time: { placeholder: 'time', hint: 'such as 2030-06-01T12:00:00Z', parse: String },
  integer: { placeholder: 'number', parse: parseInteger },
  list: { placeholder: 'list', hint: 'separated by commas', parse: parseList },
}

export function addLinkArgument(command: Command): Command {
  return command
    .argument('<code>')
    .option('--domain <host>', "the link's domain, if it is not the default one")
}

export function addLinkFlags(command: Command): Command {
  command
    .option('--ttl <time>', 'expire after this long, such as 90, 15m, 12h or 30d')
    .option('--expires-at <time>', FLAG_FORMATS.time.hint)
  for (const [name, { type, description }] of LINK_SETTING_ENTRIES) {
    const flag = toFlagName(name)
    const help = description.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')
    if (type === 'boolean') {
      command.option(flag, help).option(flag.replace('--', '--no-'), `turn off ${flag}`)
      continue
    }
    const { placeholder, hint } = FLAG_FORMATS[type]
    command.option(`${flag} <${placeholder}>`, hint ? `${help} (${hint})` : help)
  }
  return command
}

/** An empty value clears its field. */
function parseFlag<T>(text: string | undefined, parse: (text: string) => T): T | null | undefined {
  if (text === undefined) return undefined
  return text === '' ? null : parse(text)
}

export function parseLinkFlags(flags: LinkFlags): UpdateRequest {
  return {
    ...mapLinkSettings<Required<Pick<UpdateRequest, LinkSettingName>>>(({ type }, name) =>
      type === 'boolean'
        ? flags[name]
        : parseFlag(flags[name] as string | undefined, FLAG_FORMATS[type].parse),
    ),
    ttlSeconds: parseFlag(flags.ttl, parseDuration),
    expiresAt: parseFlag(flags.expiresAt, String),
  }
}
