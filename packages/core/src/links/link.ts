import type { ClickCounts } from '../storage/click-sink.ts'
import { hasExpired, type LinkRecord, type LinkSettings } from '../storage/link-record.ts'
import type {
  LinkSettingName,
  LinkSettingValues,
  PublicSettingValue,
} from '../storage/link-settings.ts'
import { LINK_SETTING_ENTRIES, LINK_SETTINGS, mapLinkSettings } from '../storage/link-settings.ts'
import type { Domains } from './domains/domains.ts'

/** In order of precedence. */
export const LINK_STATUSES = [
  'blocked',
  'disabled',
  'scheduled',
  'expired',
  'used-up',
  'active',
] as const
export type LinkStatus = (typeof LINK_STATUSES)[number]

/** Each setting's value, or else its default. */
export type PublicLinkSettings = {
  [Name in keyof LinkSettingValues]:
    | PublicSettingValue<Name>
    | Extract<(typeof LINK_SETTINGS)[Name]['defaultValue'], null>
}

/** A link as callers see it, the same in the library and over HTTP. Times are RFC 3339. */
export interface Link extends PublicLinkSettings {
  code: string
  /** Null for the default domain. */
  domain: string | null
  /** Null when the shortener has no `baseUrl`. */
  shortUrl: string | null
  url: string
  owner: string
  status: LinkStatus
  createdAt: string
  expiresAt: string | null
  disabled: boolean
  /** Excludes bots. */
  clicks: number
  botClicks: number
}

/** What is known about a link beyond its record. */
export interface LinkUsage extends ClickCounts {
  usedUp?: boolean
  blocked?: boolean
}

export function getLinkStatus(record: LinkRecord, usage: LinkUsage, now: number): LinkStatus {
  const { disabledBy, startsAt = 0 } = record.settings
  if (usage.blocked) return 'blocked'
  if (disabledBy) return 'disabled'
  if (now < startsAt) return 'scheduled'
  if (hasExpired(record, now)) return 'expired'
  return usage.usedUp ? 'used-up' : 'active'
}

let lastFormattedTime = { ms: 0, text: new Date(0).toISOString() }

/**
 * Caches the last result: formatting a date is slow, and links created together have the same time.
 */
function formatTime(ms: number): string {
  if (ms !== lastFormattedTime.ms) lastFormattedTime = { ms, text: new Date(ms).toISOString() }
  return lastFormattedTime.text
}

function formatOptionalTime(ms: number | null | undefined): string | null {
  return typeof ms === 'number' ? new Date(ms).toISOString() : null
}

type PublicSettings = Pick<Link, LinkSettingName>

const DEFAULT_SETTINGS = mapLinkSettings<PublicSettings>(({ defaultValue }) => defaultValue)
const LIST_SETTING_NAMES = LINK_SETTING_ENTRIES.flatMap(([name, { defaultValue }]) =>
  Array.isArray(defaultValue) ? name : [],
)

function presentSettings(stored: LinkSettings): PublicSettings {
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS }
  for (const name in stored) {
    if (!(name in LINK_SETTINGS)) continue
    const value = stored[name as LinkSettingName]
    if (value === undefined) continue
    const isTime = LINK_SETTINGS[name as LinkSettingName].type === 'time'
    settings[name] = isTime ? formatTime(value as number) : value
  }
  // Callers get their own arrays.
  for (const name of LIST_SETTING_NAMES) settings[name] = [...(settings[name] as unknown[])]
  return settings as PublicSettings
}

export function presentLink(
  record: LinkRecord,
  usage: LinkUsage,
  domains: Domains,
  now: number,
): Link {
  const { settings } = record
  const { code, domain } = domains.describeKey(record.key)
  return {
    code,
    domain,
    shortUrl: domains.buildShortUrl(code, domain),
    url: record.url,
    owner: record.owner,
    status: getLinkStatus(record, usage, now),
    createdAt: formatTime(record.createdAt),
    expiresAt: formatOptionalTime(record.expiresAt),
    disabled: settings.disabledBy !== undefined,
    clicks: usage.clicks,
    botClicks: usage.botClicks,
    ...presentSettings(settings),
  }
}
