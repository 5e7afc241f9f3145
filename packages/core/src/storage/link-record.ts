import type { LinkSettingEntry } from './link-settings.ts'
import {
  LINK_SETTING_ENTRIES,
  LINK_SETTINGS,
  type LinkSettingValues,
  type RedirectStatus,
} from './link-settings.ts'

/** What a link stores beyond its destination and expiry. A setting at its default is omitted. */
export interface LinkSettings extends Partial<LinkSettingValues> {
  disabledBy?: 'owner' | 'admin'
  /** Set if an edit added `maxClicks`: the time from which earlier clicks can be counted. */
  limitStartsAt?: number
}

/** A stored link. It is plain JSON, which a store must return exactly as it was written. */
export interface LinkRecord {
  /** Opaque and case-sensitive. A store never holds two records with one key. */
  key: string
  /** Unique to the insert that created this record. */
  id: string
  /** 1 when inserted, and incremented by each update. */
  version: number
  owner: string
  url: string
  /** Times are milliseconds since the Unix epoch. */
  createdAt: number
  expiresAt: number | null
  /** Whether the key also matches a request that contains upper-case letters. */
  ignoresCase: boolean
  /** A deleted link stays as a record, so that its code is never issued again. */
  deleted: boolean
  settings: LinkSettings
}

type Nullable<Fields> = { [Field in keyof Fields]: Fields[Field] | null }

export function hasExpired(link: Pick<LinkRecord, 'expiresAt'>, now: number): boolean {
  return link.expiresAt !== null && link.expiresAt <= now
}

export function isPermanent(status: RedirectStatus | undefined): boolean {
  return status === 301 || status === 308
}

/** Most links have no settings, and this is several times faster than looking up each one. */
export function hasAnySetting(input: object): boolean {
  for (const name in input) if (name in LINK_SETTINGS || name === 'disabledBy') return true
  return false
}

/**
 * Copies the known settings, without default values and in a fixed order, so that equal settings
 * serialize to equal JSON.
 */
export function compactSettings(input: Nullable<LinkSettings>): LinkSettings {
  const settings: Record<string, unknown> = {}
  if (!hasAnySetting(input)) return settings
  for (const [name, { defaultValue }] of LINK_SETTING_ENTRIES) {
    const value = input[name]
    if (!value || value === defaultValue) continue
    if (!Array.isArray(value)) settings[name] = value
    else if (value.length > 0) settings[name] = [...new Set(value)]
  }
  if (input.disabledBy) settings.disabledBy = input.disabledBy
  return settings
}

/** The settings that a newer release stored, or undefined if there are none. */
export function getUnknownSettings(settings: LinkSettings): Record<string, unknown> | undefined {
  let unknown: Record<string, unknown> | undefined
  for (const name in settings) {
    if (name in LINK_SETTINGS || name === 'disabledBy' || name === 'limitStartsAt') continue
    unknown = { ...unknown, [name]: settings[name as keyof LinkSettings] }
  }
  return unknown
}

/** Keeps the code and its owner, and drops the destination and the settings. */
export function toTombstone(record: LinkRecord): LinkRecord {
  return { ...record, deleted: true, url: '', expiresAt: null, settings: {} }
}

/**
 * Returns the settings without the parts that vary between retries of one request, for its
 * idempotency fingerprint.
 */
export function getStableSettings(
  settings: LinkSettings,
  entries: readonly LinkSettingEntry[] = LINK_SETTING_ENTRIES,
): object {
  const stable: Record<string, unknown> = { ...settings }
  for (const [name, { getStableValue }] of entries) {
    if (getStableValue && name in stable) stable[name] = getStableValue(stable[name])
  }
  return stable
}
