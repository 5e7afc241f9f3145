import type { ApiKey, Delivery, HotLink, Link, LinkPage, NewApiKey, Stats } from '@surehop/core'
import { LINK_STATUSES } from '@surehop/core/links/link.ts'
import { PROBLEM_CODES, type Problem } from '@surehop/core/runtime/problems.ts'
import { SCOPES } from '@surehop/core/storage/key-store.ts'
import type { LinkSettingName } from '@surehop/core/storage/link-settings.ts'
import { mapLinkSettings } from '@surehop/core/storage/link-settings.ts'
import { DELIVERY_STATUSES } from '@surehop/core/storage/notification-store.ts'
import { CHANGE_ACTIONS, CHANGE_KINDS } from '@surehop/core/transfer/state-change.ts'
import { z } from 'zod'
import type { ImportReport } from '../../transfer/import-report.ts'

// These schemas only document responses in OpenAPI. `satisfies` ties each to the real type.

const timeSchema = z.iso.datetime()
const countSchema = z.int().min(0)

const settingsShape = mapLinkSettings<{ [Name in LinkSettingName]: z.ZodType<Link[Name]> }>(
  ({ type, schema, defaultValue }) => {
    const publicSchema = type === 'time' ? timeSchema : schema
    return defaultValue === null ? publicSchema.nullable() : publicSchema
  },
)

export const linkSchema = z.object({
  code: z.string(),
  domain: z.string().nullable().describe('Null for the default domain.'),
  shortUrl: z.string().nullable(),
  url: z.string(),
  owner: z.string(),
  status: z.enum(LINK_STATUSES),
  createdAt: timeSchema,
  expiresAt: timeSchema.nullable(),
  disabled: z.boolean(),
  ...settingsShape,
  clicks: countSchema.describe('Visits by people.'),
  botClicks: countSchema.describe('Visits by bots, of which curl is one.'),
}) satisfies z.ZodType<Link>

export const linkPageSchema = z.object({
  items: z.array(linkSchema),
  nextCursor: z.string().nullable(),
}) satisfies z.ZodType<LinkPage>

export const problemSchema = z.object({
  title: z.string(),
  status: z.int(),
  code: z.enum(PROBLEM_CODES),
  detail: z.string(),
}) satisfies z.ZodType<Problem>

export const bulkResultsSchema = z.object({
  results: z.array(z.object({ link: linkSchema.optional(), error: problemSchema.optional() })),
})

const keySchema = z.object({
  id: z.string(),
  owner: z.string(),
  name: z.string().nullable(),
  scopes: z.array(z.enum(SCOPES)),
  createdAt: timeSchema,
}) satisfies z.ZodType<ApiKey>

export const newKeySchema = keySchema.extend({
  key: z.string().describe('The secret. It is shown only here.'),
}) satisfies z.ZodType<NewApiKey>

export const keyListSchema = z.object({ items: z.array(keySchema) })

const clickCountsSchema = z.array(z.object({ name: z.string(), clicks: countSchema }))

export const statsSchema = z.object({
  clicks: countSchema,
  botClicks: countSchema,
  days: clickCountsSchema,
  countries: clickCountsSchema,
  referrers: clickCountsSchema,
  devices: clickCountsSchema,
  browsers: clickCountsSchema,
}) satisfies z.ZodType<Stats>

export const hotLinksSchema = z.object({
  items: z.array(
    z.object({
      code: z.string(),
      domain: z.string().nullable(),
      perSecond: z.number(),
      share: z.number(),
    }) satisfies z.ZodType<HotLink>,
  ),
})

export const importReportSchema = z.object({
  format: z.string(),
  dryRun: z.boolean(),
  imported: countSchema,
  unchanged: countSchema.describe('Links that were there already.'),
  refused: countSchema,
  changed: countSchema.describe(
    'Existing links that were disabled or deleted, and keys, preferences and domains that changed.',
  ),
  changes: z
    .array(
      z.object({ kind: z.enum(CHANGE_KINDS), name: z.string(), action: z.enum(CHANGE_ACTIONS) }),
    )
    .describe('The first 1,000.'),
  notes: z.array(z.string()),
  refusals: z.array(z.object({ line: z.int(), reason: z.string() })).describe('The first 100.'),
  sample: z.array(
    z.object({
      code: z.string().nullable(),
      domain: z.string().nullable(),
      url: z.string(),
      title: z.string().nullable(),
      createdAt: timeSchema.nullable(),
      clicks: countSchema,
    }),
  ),
}) satisfies z.ZodType<ImportReport>

export const callerSchema = z.object({
  owner: z.string(),
  admin: z.boolean(),
  scopes: z.array(z.enum(SCOPES)),
  baseUrl: z.string(),
  domains: z.array(z.string()).describe('The additional short domains.'),
})

export const deliverySchema = z.object({
  id: z.string(),
  owner: z.string(),
  channel: z.string(),
  eventId: z.string(),
  type: z.string(),
  status: z.enum(DELIVERY_STATUSES),
  reason: z.string().nullable(),
  createdAt: timeSchema,
  attempts: z.array(
    z.object({ at: timeSchema, provider: z.string(), error: z.string().nullable() }),
  ),
}) satisfies z.ZodType<Delivery>
