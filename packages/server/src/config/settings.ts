import type { CodeGenerator, Purge, RateLimiter, Store, UrlCheck } from '@surehop/core'
import { alphabetOption } from '@surehop/core/codes/alphabet.ts'
import { OUTAGE_POLICIES } from '@surehop/core/limits/outage.ts'
import { rateOption } from '@surehop/core/limits/rule.ts'
import { domainOption } from '@surehop/core/links/domains/domains.ts'
import { channelOption } from '@surehop/core/notifications/compose-notifier.ts'
import { templatesSchema } from '@surehop/core/notifications/templates.ts'
import { createCallbackSchema } from '@surehop/core/runtime/validation.ts'
import {
  baseUrlOption,
  cacheOption,
  clicksOption,
  codesOption,
  limiterOption,
  listenersOption,
} from '@surehop/core/shortener/shortener-options.ts'
import { ALGORITHM_NAMES } from '@surehop/core/storage/limit-store.ts'
import { storeOption } from '@surehop/core/storage/store.ts'
import { z } from 'zod'
import { addressRangeSchema, parseAddressRange } from './address-range.ts'
import {
  booleanSchema,
  createAdapterSchema,
  createEnumSchema,
  createIntegerSchema,
  createKeywordSchema,
  createListSchema,
} from './value-schemas.ts'

const GENERATORS = ['random', 'counter', 'shuffled', 'snowflake', 'hash', 'pool'] as const
export type GeneratorName = (typeof GENERATORS)[number]

const storeUrlSchema = z
  .string()
  .regex(
    /^(memory:$|sqlite:.|postgres(ql)?:\/\/|rediss?(\+cluster)?:\/\/)/,
    'must be memory:, sqlite:PATH, postgres://…, redis://… or redis+cluster://…',
  )
const redisUrlSchema = z
  .string()
  .regex(/^rediss?(\+cluster)?:\/\//, 'must be a redis:// or redis+cluster:// URL')
const cacheNameSchema = z
  .string()
  .regex(
    /^(local$|none$|rediss?(\+cluster)?:\/\/)/,
    'must be local, none, or a redis:// or redis+cluster:// URL',
  )
const originSchema = z
  .string()
  .refine(
    (text) => /^https?:\/\/[^/?#]+\/?$/.test(text) && URL.canParse(text),
    'must be http:// or https:// URLs without a path',
  )
const postgresUrlSchema = z
  .string()
  .refine(
    (text) => /^postgres(ql)?:\/\//.test(text) && URL.canParse(text),
    'must be postgres:// URLs',
  )
const outageSchema = createEnumSchema(OUTAGE_POLICIES).optional()

/**
 * The schema of all settings. For example, `codeLength` is the key in a config file,
 * `SUREHOP_CODE_LENGTH` the variable and `--code-length` the flag. Descriptions are the help text.
 */
export const settingsSchema = z.strictObject({
  host: z.string().min(1).default('127.0.0.1').describe('the address to listen on (127.0.0.1)'),
  port: createIntegerSchema(0, 65_535)
    .default(3000)
    .describe('the port to listen on (PORT, or 3000)'),
  baseUrl: baseUrlOption.optional().describe('what short URLs start with (from host and port)'),
  domains: createListSchema(domainOption)
    .default([])
    .describe('additional short domains, separated by commas (none)'),
  rootUrl: z
    .string()
    .optional()
    .describe('where to send visitors of the bare domain (the dashboard)'),
  notFoundUrl: z
    .string()
    .optional()
    .describe('where to send visitors of unknown codes (a 404 page)'),
  trustProxy: createListSchema(addressRangeSchema.transform(parseAddressRange))
    .default([])
    .describe('addresses and CIDR ranges whose X-Forwarded-For is trusted (none)'),
  adminKey: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be 16 or more ASCII characters, without spaces')
    .optional()
    .describe('an admin key that is never stored (one is made on the first start)'),
  workers: createKeywordSchema('auto', createIntegerSchema(1, 256))
    .default(1)
    .describe('how many processes serve the port, or auto for one to a core (1)'),
  role: createEnumSchema(['redirect', 'api', 'all'])
    .default('all')
    .describe('redirect for short links only, api for all but those, or all (all)'),
  cdnSeconds: createIntegerSchema(1, 86_400 * 366)
    .optional()
    .describe(
      'how long a CDN or caching proxy may keep a redirect, whose visits then go uncounted (not at all)',
    ),
  cdnHotSeconds: createIntegerSchema(1, 86_400 * 366)
    .optional()
    .describe('the same, for a link that it keeps coming back for (no longer)'),
  cdnPurgeUrl: createListSchema(originSchema)
    .default([])
    .describe('caches that are sent PURGE after each edit (none)'),
  cdnPurge: createCallbackSchema<Purge>().optional(),
  logLevel: createEnumSchema(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('debug, info, warn, error or silent (info)'),

  store: createAdapterSchema<string, Store>(storeUrlSchema, storeOption)
    .default('sqlite:data/surehop.db')
    .describe(
      'memory:, sqlite:PATH, postgres://…, redis://… or redis+cluster://… (sqlite:data/surehop.db)',
    ),
  replicas: createListSchema(postgresUrlSchema)
    .default([])
    .describe("URLs of the Postgres store's read replicas, for cache misses (none)"),
  cache: createAdapterSchema(cacheNameSchema, cacheOption)
    .default('local')
    .describe('local, none, or a Redis URL to put behind the local cache (local)'),
  cacheMegabytes: createIntegerSchema(1, 1_000_000)
    .optional()
    .describe('the size of the local cache (64)'),
  cacheTtlSeconds: createIntegerSchema(1, 86_400 * 366)
    .optional()
    .describe('how long the local cache keeps a link before it reads it again (600)'),
  sweepAfterDays: createIntegerSchema(0, 36_500)
    .optional()
    .describe('delete links that have been expired for this many days (never)'),
  clicks: createAdapterSchema(redisUrlSchema, clicksOption)
    .optional()
    .describe('a Redis URL for a stream that "surehop worker" drains (the store\'s database)'),
  onClicks: listenersOption.optional(),
  statsDays: createIntegerSchema(1, 36_500)
    .optional()
    .describe('drop daily statistics once their month ended this many days ago (never)'),
  countryDatabase: z
    .string()
    .optional()
    .describe('a MaxMind-format file, or off (the one that comes with Surehop)'),
  countryHeader: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a header')
    .toLowerCase()
    .optional()
    .describe("a trusted proxy's header that names the country, such as CF-IPCountry"),
  blocklist: z
    .string()
    .optional()
    .describe('a file of domains, plain or in hosts format, which is read again when it changes'),
  checkUrl: createCallbackSchema<UrlCheck>().optional(),

  codes: createAdapterSchema<GeneratorName, CodeGenerator>(
    createEnumSchema(GENERATORS),
    codesOption,
  )
    .default('random')
    .describe(`${GENERATORS.join(', ')} (random)`),
  alphabet: alphabetOption
    .optional()
    .describe('base62, base36, unambiguous, or the characters themselves (base62)'),
  codeLength: createIntegerSchema(1, 64).optional().describe('characters in a code (7 in base62)'),
  codeStart: createIntegerSchema(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe("the counter's first number (the first of the code length)"),
  codeRanges: redisUrlSchema
    .optional()
    .describe("a Redis URL to ask for the counter's ranges before the store"),
  reserved: createListSchema(z.string())
    .default([])
    .describe('more words that can never be a code'),

  webhookAllow: createListSchema(addressRangeSchema)
    .default([])
    .describe('private addresses and ranges that webhooks may reach (none)'),
  smtpUrl: createListSchema(z.string())
    .default([])
    .describe('smtp:// or smtps:// URLs for email. Those after the first are fallbacks.'),
  emailFrom: z.string().optional().describe("the emails' sender"),
  twilioAccount: z.string().optional().describe("Twilio's account SID, for SMS"),
  twilioToken: z.string().optional().describe("Twilio's auth token"),
  twilioFrom: z.string().optional().describe("the SMS's sender"),
  twilioUrl: z
    .string()
    .optional()
    .describe("another address for Twilio's API, such as a regional one"),
  vapidPublicKey: z.string().optional().describe('for Web Push'),
  vapidPrivateKey: z.string().optional().describe('for Web Push'),
  vapidSubject: z
    .string()
    .optional()
    .describe('a mailto: or https: URL by which push services can reach you'),
  channels: z.array(channelOption).default([]),
  templates: templatesSchema.optional(),
  marketingCap: createIntegerSchema(1, 10_000)
    .optional()
    .describe('marketing messages for a recipient in 24 hours (3)'),
  queue: redisUrlSchema
    .optional()
    .describe("a Redis URL for the notifications' queues, through BullMQ (the store's database)"),
  sendNotifications: booleanSchema
    .default(true)
    .describe('off leaves the sending to "surehop worker" (on)'),

  rateLimit: createKeywordSchema('off', rateOption)
    .prefault('600/min')
    .describe('API requests for each key: N/s, N/min, N/hour, N/day or off (600/min)'),
  addressLimit: createKeywordSchema('off', rateOption)
    .prefault('off')
    .describe('API requests for each client address (off)'),
  overallLimit: createKeywordSchema('off', rateOption)
    .prefault('off')
    .describe('API requests of all callers together (off)'),
  anonymous: createKeywordSchema('off', rateOption)
    .prefault('off')
    .describe('links that an address may create without a key, such as 10/min (off)'),
  authFailureLimit: createKeywordSchema('off', rateOption)
    .prefault('30/min')
    .describe('wrong keys from each client address (30/min)'),
  limitAlgorithm: createEnumSchema(ALGORITHM_NAMES)
    .default('token-bucket')
    .describe(`${ALGORITHM_NAMES.join(', ')} (token-bucket)`),
  limitBurst: createIntegerSchema(1, 1e9)
    .optional()
    .describe("the size of a key's bucket (the rate's N)"),
  limitApproximate: booleanSchema
    .default(false)
    .describe('on saves a round trip for each request, and may overshoot (off)'),
  limitOutage: createEnumSchema(OUTAGE_POLICIES)
    .default('local')
    .describe('while limits cannot be shared: local, open or closed (local)'),
  addressLimitOutage: outageSchema.describe('the same, for the address limit alone'),
  overallLimitOutage: outageSchema.describe('the same, for the overall limit alone'),
  anonymousOutage: outageSchema.describe('the same, for anonymous creation alone'),
  limiter: createAdapterSchema<string, RateLimiter>(redisUrlSchema, limiterOption)
    .optional()
    .describe("a Redis URL for the limits' state (the store's database)"),
})

export type Settings = z.output<typeof settingsSchema>
/** What `surehop.config.js` exports. */
export type Config = z.input<typeof settingsSchema>
export type SettingName = keyof Settings

export const SETTING_NAMES = Object.keys(settingsSchema.shape) as SettingName[]

export function toVariableName(name: string): string {
  return `SUREHOP_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`
}

export function toFlagName(name: string): string {
  return `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`
}
