import { z } from 'zod'
import { createBoundedArraySchema, createLabelSchema } from '../runtime/validation.ts'

export const MAX_URL_LENGTH = 32_768
export const REDIRECT_STATUSES = [301, 302, 307, 308] as const
export type RedirectStatus = (typeof REDIRECT_STATUSES)[number]

/** The settings that a caller can give a link, as they are stored. */
export interface LinkSettingValues {
  /** Milliseconds since the Unix epoch. Until then the link is "not found". */
  startsAt: number
  /** The maximum number of non-bot clicks, across all instances. */
  maxClicks: number
  /** The redirect destination once the link has expired or reached `maxClicks`. */
  fallbackUrl: string
  /** Appends the visitor's query to the destination. */
  forwardQuery: boolean
  redirectStatus: RedirectStatus
  title: string
  tags: string[]
}

export type LinkSettingName = keyof LinkSettingValues

/** Decides how a value is written in requests, responses, CSV cells and command-line flags. */
export type LinkSettingType = 'text' | 'url' | 'time' | 'integer' | 'boolean' | 'list'

export interface LinkSettingDescriptor<Value = unknown> {
  type: LinkSettingType
  /** Validates the stored value. A request writes a `time` as RFC 3339 instead. */
  schema: z.ZodType<Value, Value>
  /** The value reported for a link without the setting. A value that equals it is not stored. */
  defaultValue: Value | null
  /** For the OpenAPI document and the command line's help. */
  description: string
  /** Whether a redirect reads it, so that caches must hold it. */
  isReadByRedirect: boolean
  /** Which HTTP caches may keep the redirect of a link that has it. */
  cacheableBy: 'all' | 'browser' | 'none'
  /** For a value that differs between retries, such as a salted hash: the part that does not. */
  getStableValue?(value: Value): unknown
}

export const timestampSchema: z.ZodType<number, number> = z
  .int()
  .min(0)
  .max(Date.UTC(10_000, 0) - 1)

export const urlSchema: z.ZodString = z
  .string()
  .describe(`An http or https URL of up to ${MAX_URL_LENGTH} characters.`)

/**
 * The request and response schemas, the CSV column and the command-line flag of a setting are
 * derived from its entry here. Add entries at the end, because stored fingerprints depend on the
 * order.
 */
export const LINK_SETTINGS = {
  startsAt: {
    type: 'time',
    schema: timestampSchema,
    defaultValue: null,
    description: 'Until then the link returns 404.',
    isReadByRedirect: true,
    cacheableBy: 'all',
  },
  maxClicks: {
    type: 'integer',
    schema: z.int().min(1).max(1e12),
    defaultValue: null,
    description: 'The maximum number of clicks by people.',
    isReadByRedirect: true,
    cacheableBy: 'none',
  },
  fallbackUrl: {
    type: 'url',
    schema: urlSchema,
    defaultValue: null,
    description: 'Where visitors go once the link has expired or is used up.',
    isReadByRedirect: true,
    cacheableBy: 'all',
  },
  forwardQuery: {
    type: 'boolean',
    schema: z.boolean(),
    defaultValue: false,
    description: "Adds the visitor's query to the destination.",
    isReadByRedirect: true,
    // A CDN may leave the query out of its cache key. A browser never does.
    cacheableBy: 'browser',
  },
  redirectStatus: {
    type: 'integer',
    schema: z.literal(REDIRECT_STATUSES),
    defaultValue: 302,
    description: '301, 307 or 308 instead of 302.',
    isReadByRedirect: true,
    cacheableBy: 'all',
  },
  title: {
    type: 'text',
    schema: z
      .string()
      .max(1_000)
      .refine(
        (text) => !text.includes('\0') && text.isWellFormed(),
        'must be valid text without NUL',
      ),
    defaultValue: null,
    description: 'A name for the link.',
    isReadByRedirect: false,
    cacheableBy: 'all',
  },
  tags: {
    type: 'list',
    schema: createBoundedArraySchema(createLabelSchema(100), 50),
    defaultValue: [] as string[],
    description: 'Labels by which links can be listed.',
    isReadByRedirect: false,
    cacheableBy: 'all',
  },
} as const satisfies { [Name in LinkSettingName]: LinkSettingDescriptor<LinkSettingValues[Name]> }

export type LinkSettingEntry = [name: LinkSettingName, descriptor: LinkSettingDescriptor]

export const LINK_SETTING_ENTRIES = Object.entries(LINK_SETTINGS) as LinkSettingEntry[]

/**
 * Builds an object with one property per setting. `Result` declares the property types, which
 * cannot be inferred.
 */
export function mapLinkSettings<Result extends Record<LinkSettingName, unknown>>(
  getValue: (descriptor: LinkSettingDescriptor, name: LinkSettingName) => unknown,
): Result {
  const entries = LINK_SETTING_ENTRIES.map(([name, descriptor]) => [
    name,
    getValue(descriptor, name),
  ])
  return Object.fromEntries(entries)
}

/** A setting's type in requests and responses. */
export type PublicSettingValue<Name extends LinkSettingName> =
  (typeof LINK_SETTINGS)[Name]['type'] extends 'time' ? string : LinkSettingValues[Name]
