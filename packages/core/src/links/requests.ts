import { z } from 'zod'
import { ownerSchema, timeSchema } from '../runtime/schemas.ts'
import { createLabelSchema } from '../runtime/validation.ts'
import type {
  LinkSettingName,
  LinkSettingValues,
  PublicSettingValue,
} from '../storage/link-settings.ts'
import { type LINK_SETTINGS, mapLinkSettings, urlSchema } from '../storage/link-settings.ts'
import { ALIAS_RULE } from './alias.ts'

export const DEFAULT_OWNER = 'default'
export const MAX_BULK_LINKS = 1_000
const CENTURY_SECONDS = 100 * 365.25 * 86_400

type RequestSettingsShape = {
  [Name in LinkSettingName]: z.ZodOptional<
    z.ZodNullable<
      z.ZodType<
        LinkSettingValues[Name],
        | PublicSettingValue<Name>
        | ((typeof LINK_SETTINGS)[Name]['type'] extends 'time' ? Date : never)
      >
    >
  >
}

const settingsShape = {
  expiresAt: timeSchema.nullish().describe('When the link stops redirecting.'),
  ttlSeconds: z
    .int()
    .min(1)
    .max(CENTURY_SECONDS)
    .nullish()
    .describe('Sets expiresAt to this many seconds from now.'),
  ...mapLinkSettings<RequestSettingsShape>(({ type, schema, description }) =>
    (type === 'time' ? timeSchema : schema).nullish().describe(description),
  ),
}

function hasAtMostOneExpiry(request: { expiresAt?: unknown; ttlSeconds?: unknown }): boolean {
  return (request.expiresAt ?? null) === null || (request.ttlSeconds ?? null) === null
}

const CONFLICTING_EXPIRY_ISSUE = {
  path: ['ttlSeconds'],
  error: 'cannot be set together with expiresAt',
}

export const createRequestSchema = z
  .strictObject({
    url: urlSchema,
    alias: z.string().nullish().describe(`The code to use. It ${ALIAS_RULE}, and ignores case.`),
    domain: z.string().nullish().describe("One of the service's additional short domains."),
    reuse: z
      .boolean()
      .nullish()
      .describe('Return your active link with the same URL and settings, if there is one.'),
    ...settingsShape,
  })
  .refine(hasAtMostOneExpiry, CONFLICTING_EXPIRY_ISSUE)

export const updateRequestSchema = z
  .strictObject({
    url: urlSchema.optional(),
    ...settingsShape,
    disabled: z.boolean().nullish(),
    owner: ownerSchema.optional().describe('Only an admin may change it.'),
  })
  .refine(hasAtMostOneExpiry, CONFLICTING_EXPIRY_ISSUE)

export const creatorSchema = z.strictObject({
  owner: ownerSchema.default(DEFAULT_OWNER),
  /** Makes a retry return the first call's link, for 24 hours. */
  idempotencyKey: createLabelSchema(255).optional(),
  /** The owner is shared by anonymous clients, so its existing links are never returned. */
  anonymous: z.boolean().default(false),
})

export const actorSchema = z.strictObject({
  owner: ownerSchema.default(DEFAULT_OWNER),
  admin: z.boolean().default(false),
})

export const listFiltersSchema = z.strictObject({
  limit: z.int().min(1).max(1_000).default(50),
  cursor: z.string().max(200).nullish().describe('The nextCursor of the page before.'),
  q: createLabelSchema(1_000)
    .or(z.literal(''))
    .optional()
    .describe('Any part of the code, title or destination, in any case.'),
  tag: createLabelSchema(100).optional(),
})

export const listRequestSchema = listFiltersSchema.extend({
  owner: ownerSchema.optional(),
  admin: z.boolean().default(false),
})

export type CreateRequest = z.input<typeof createRequestSchema>
/** `null` clears a field, and a field that is left out keeps its value. */
export type UpdateRequest = z.input<typeof updateRequestSchema>
export type Creator = z.input<typeof creatorSchema>
/** The caller. `owner` defaults to `default`. An admin can access every owner's links. */
export type Actor = z.input<typeof actorSchema>
/** An admin lists everyone's links, or those of `owner` if it is set. */
export type ListRequest = z.input<typeof listRequestSchema>

/**
 * Returns the requested expiry time: undefined if the request sets none, null if it clears the
 * expiry.
 */
export function getRequestedExpiry(
  request: { expiresAt?: number | null; ttlSeconds?: number | null },
  now: number,
): number | null | undefined {
  if (request.ttlSeconds) return now + request.ttlSeconds * 1_000
  if (request.expiresAt !== undefined) return request.expiresAt
  return request.ttlSeconds === null ? null : undefined
}
