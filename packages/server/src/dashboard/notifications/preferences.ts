export interface Channels {
  channels: string[]
  linkEvents: string[]
}

/** It may also hold what this form has no field for, such as a push subscription, which is kept. */
export interface Preferences {
  webhook?: { url: string; secret?: string }
  email?: string
  sms?: string
  events?: string[]
  language?: string
  quietHours?: { start: string; end: string; timeZone: string }
}

export interface Draft {
  webhook: string
  email: string
  sms: string
  language: string
  quietStart: string
  quietEnd: string
  timeZone: string
}

export const EVENT_NAMES: Record<string, string> = {
  'link.milestone': 'A link reaches 100 clicks, 1,000 and so on',
  'link.hot': 'A link suddenly runs hot',
  'link.expiring': 'A link expires within a day',
  'link.used-up': 'A link reaches its click limit',
  'link.blocked': 'A link is blocked',
  'link.created': 'A link is created',
  'link.updated': 'A link is edited',
  'link.deleted': 'A link is deleted',
}

export function toPreferencesDraft(preferences: Preferences): Draft {
  const { webhook, email = '', sms = '', language = 'en', quietHours } = preferences
  const timeZone = quietHours?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone
  return {
    webhook: webhook?.url ?? '',
    email,
    sms,
    language,
    quietStart: quietHours?.start ?? '',
    quietEnd: quietHours?.end ?? '',
    timeZone,
  }
}

export function toPreferences(
  stored: Preferences,
  draft: Draft,
  events: string[] | undefined,
): Preferences {
  const { quietStart: start, quietEnd: end, timeZone, language } = draft
  const url = draft.webhook.trim()
  return {
    ...stored,
    webhook: url ? { url } : undefined,
    email: draft.email.trim() || undefined,
    sms: draft.sms.trim() || undefined,
    events,
    language,
    quietHours: start || end ? { start, end, timeZone } : undefined,
  }
}

export function isSubscribed(events: string[] | undefined, type: string): boolean {
  if (!events) return true
  return events.some((pattern) =>
    pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : pattern === type,
  )
}
