import { z } from 'zod'
import { getRootMessage, SurehopError } from '../runtime/errors.ts'
import { parseInput, quoteInput } from '../runtime/validation.ts'
import type { Channel } from './channel.ts'
import { eventTypeSchema } from './event.ts'
import { type QuietHours, quietHoursSchema } from './quiet-hours.ts'

/** In addition to these fields, each channel's address is stored under the channel's name. */
export interface Preferences {
  [channel: string]: unknown
  /**
   * The subscribed event types. `link.*` matches by prefix. If omitted, all types are subscribed.
   */
  events?: string[]
  language?: string
  quietHours?: QuietHours
  /** `{ sms: 'email' }` uses email only when an SMS cannot be delivered. */
  fallback?: Record<string, string>
}

export const preferencesSchema = z.looseObject({
  events: z
    .array(eventTypeSchema.or(z.string().regex(/^[\w.:-]{0,100}\*$/)))
    .max(100)
    .nullish(),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i, 'must be a language tag such as en or pt-BR')
    .nullish(),
  quietHours: quietHoursSchema.nullish(),
  fallback: z.record(z.string(), z.string()).nullish(),
})

export const PREFERENCE_FIELDS: string[] = Object.keys(preferencesSchema.shape)

function throwInvalidRequest(message: string): never {
  throw new SurehopError('invalid-request', message)
}

export function checkPreferences(
  input: unknown,
  stored: Preferences | undefined,
  channels: Map<string, Channel[]>,
): Preferences {
  const preferences: Preferences = {}
  for (const [name, value] of Object.entries(parseInput(preferencesSchema, input, 'preferences'))) {
    if (value === undefined || value === null) continue
    const [channel] = channels.get(name) ?? []
    if (!channel && !PREFERENCE_FIELDS.includes(name)) {
      const channelNames = [...channels.keys()].join(', ')
      throwInvalidRequest(
        `preferences: unknown field ${quoteInput(name)}. The channels that are set up are: ${channelNames}`,
      )
    }
    try {
      preferences[name] = channel ? channel.address(value, stored?.[name]) : value
    } catch (error) {
      throwInvalidRequest(`${name}: ${getRootMessage(error).replace(`${name}: `, '')}`)
    }
  }
  const fallback = preferences.fallback ?? {}
  for (const [from, to] of Object.entries(fallback)) {
    if (![from, to].every((name) => channels.has(name) && name in preferences)) {
      throwInvalidRequest('fallback: must name channels that have an address')
    }
    if (to in fallback)
      throwInvalidRequest('fallback: a fallback cannot have a fallback of its own')
  }
  return preferences
}

export function isSubscribedTo({ events }: Preferences, type: string): boolean {
  if (!events) return true
  return events.some((pattern) =>
    pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : pattern === type,
  )
}

/** Returns the channels that have an address and are not a fallback. */
export function listPrimaryChannels(preferences: Preferences): string[] {
  const fallbackChannels = Object.values(preferences.fallback ?? {})
  return Object.keys(preferences).filter(
    (name) => !PREFERENCE_FIELDS.includes(name) && !fallbackChannels.includes(name),
  )
}
