import { computeDigest } from '../runtime/digest.ts'
import {
  getUnknownSettings,
  hasAnySetting,
  type LinkRecord,
  type LinkSettings,
} from '../storage/link-record.ts'
import { LINK_SETTING_ENTRIES, type LinkSettingDescriptor } from '../storage/link-settings.ts'

/** The settings that a redirect reads, and values derived from them. */
export interface RedirectSettings extends LinkSettings {
  /** The strictest `cacheableBy` of the link's settings. */
  cacheableBy: LinkSettingDescriptor['cacheableBy']
  /** A setting that a newer release stored. It may protect the link, so the link is not served. */
  unknownSetting?: string
  /** Set by the resolver. Editing `maxClicks` evicts the cached link, which resets this flag. */
  usedUp?: boolean
}

/** The part of a link that a redirect needs, and so all that caches hold. */
export interface CachedLink {
  key: string
  /** Null when the link is deleted or disabled. */
  url: string | null
  expiresAt: number | null
  ignoresCase: boolean
  /** Null for most links. */
  settings: RedirectSettings | null
  /** The version of the blocklist that last allowed the destination. In a shared cache it is 0. */
  checkedBlocklistVersion: number
}

/** Prefixes keys in a shared cache, so that releases with different settings never share an entry. */
export const CACHED_LINK_FORMAT = `${computeDigest(LINK_SETTING_ENTRIES.map(([name]) => name)).slice(0, 4)}:`

const CACHEABILITY_RANKS = { none: 0, browser: 1, all: 2 }

function selectRedirectSettings(stored: LinkSettings): RedirectSettings | null {
  const unknownSettings = getUnknownSettings(stored)
  if (unknownSettings)
    return { cacheableBy: 'none', unknownSetting: Object.keys(unknownSettings)[0] }
  if (!hasAnySetting(stored)) return null

  let settings: RedirectSettings | null = null
  for (const [name, { isReadByRedirect, cacheableBy }] of LINK_SETTING_ENTRIES) {
    if (stored[name] === undefined || (!isReadByRedirect && cacheableBy === 'all')) continue
    settings ??= { cacheableBy }
    Object.assign(settings, { [name]: stored[name] })
    if (CACHEABILITY_RANKS[cacheableBy] < CACHEABILITY_RANKS[settings.cacheableBy]) {
      settings.cacheableBy = cacheableBy
    }
  }
  if (settings && stored.limitStartsAt) settings.limitStartsAt = stored.limitStartsAt
  return settings
}

export function toCachedLink(record: LinkRecord): CachedLink {
  const { key, expiresAt, ignoresCase, settings } = record
  return {
    key,
    url: record.deleted || settings.disabledBy ? null : record.url,
    expiresAt,
    ignoresCase,
    settings: selectRedirectSettings(settings),
    checkedBlocklistVersion: 0,
  }
}

/** The objects' own sizes, and their strings. */
export function estimateCachedBytes({ key, url, settings }: CachedLink): number {
  const settingsBytes = settings ? 40 + JSON.stringify(settings).length : 0
  return 128 + key.length + (url?.length ?? 0) + settingsBytes
}
