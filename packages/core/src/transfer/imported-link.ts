import { z } from 'zod'
import { LAST_DAY } from '../analytics/query/stats.ts'
import { dayCountsSchema } from '../analytics/rollup/day-counts.ts'
import { isReservedPath } from '../codes/reserved-paths.ts'
import { isPossibleCode } from '../links/code-variants.ts'
import { DEFAULT_OWNER } from '../links/requests.ts'
import { checkSettingCombination } from '../links/settings-rules.ts'
import { checkDestinations, type DestinationCheck } from '../links/url-policy/destination.ts'
import { computeDigest } from '../runtime/digest.ts'
import { SurehopError } from '../runtime/errors.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { createBoundedArraySchema, quoteInput } from '../runtime/validation.ts'
import { toLinkKey } from '../storage/link-key.ts'
import { compactSettings, type LinkRecord } from '../storage/link-record.ts'
import type { LinkSettingName, LinkSettingValues } from '../storage/link-settings.ts'
import { mapLinkSettings, timestampSchema } from '../storage/link-settings.ts'

type StoredSettingsShape = {
  [Name in LinkSettingName]: z.ZodOptional<
    z.ZodNullable<z.ZodType<LinkSettingValues[Name], LinkSettingValues[Name]>>
  >
}

const MAX_DAYS = 36_500
const countSchema = z.int().min(0).max(1e15)

export const importedLinkSchema = z.strictObject({
  /** Kept as it is. Without one, a code is generated, unless the owner has this link already. */
  code: z.string().optional(),
  domain: z.string().nullish(),
  url: z.string(),
  owner: ownerSchema.default(DEFAULT_OWNER),
  /** Times are milliseconds since the Unix epoch, and may be in the past. */
  createdAt: timestampSchema.optional(),
  expiresAt: timestampSchema.nullish(),
  ...mapLinkSettings<StoredSettingsShape>(({ schema }) => schema.nullish()),
  disabledBy: z.enum(['owner', 'admin']).optional(),
  ignoresCase: z.boolean().default(false),
  clicks: countSchema.default(0),
  botClicks: countSchema.default(0),
  /** The clicks counted against `maxClicks`. Defaults to `clicks`. */
  usedClicks: countSchema.optional(),
  // The rest comes from a backup.
  id: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional(),
  deleted: z.boolean().default(false),
  days: createBoundedArraySchema(
    z.tuple([z.int().min(0).max(LAST_DAY), dayCountsSchema]),
    MAX_DAYS,
  ).optional(),
})

export type ImportedLink = z.input<typeof importedLinkSchema>
export type ParsedLink = z.output<typeof importedLinkSchema>

function checkCode(code: string): void {
  if (!isPossibleCode(code) || /(^|\/)\.\.?(\/|$)/.test(code)) {
    throw new SurehopError(
      'invalid-alias',
      `code: ${quoteInput(code)} is not a path of 1 to 128 characters without "?"`,
    )
  }
  if (isReservedPath(code)) {
    throw new SurehopError(
      'invalid-alias',
      `code: ${quoteInput(code)} is one of the server's own routes`,
    )
  }
}

/** The id is derived from the key and the destination, so a repeated import is idempotent. */
export function toImportedRecord(
  link: ParsedLink,
  namespace: string | null,
  now: number,
  checkDestination: DestinationCheck,
): LinkRecord {
  const { code, owner, createdAt = now, expiresAt = null, deleted } = link
  if (code !== undefined) checkCode(code)
  if (!deleted) checkDestinations(link, checkDestination)
  const key = toLinkKey(code ?? '', namespace)
  const record: LinkRecord = {
    key,
    id: link.id ?? computeDigest(key, link.url),
    version: 1,
    owner,
    url: deleted ? '' : link.url,
    createdAt,
    expiresAt: deleted ? null : expiresAt,
    ignoresCase: link.ignoresCase && key === key.toLowerCase(),
    deleted,
    settings: deleted ? {} : compactSettings(link),
  }
  checkSettingCombination(record)
  return record
}
