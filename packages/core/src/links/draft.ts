import { SurehopError } from '../runtime/errors.ts'
import { createCompiledParser } from '../runtime/validation.ts'
import type { Namespace } from '../storage/link-key.ts'
import { splitLinkKey } from '../storage/link-key.ts'
import {
  compactSettings,
  getUnknownSettings,
  hasExpired,
  type LinkRecord,
  type LinkSettings,
} from '../storage/link-record.ts'
import { checkAlias, type ReservedWords } from './alias.ts'
import type { ClickLimits } from './click-limits.ts'
import type { Domains } from './domains/domains.ts'
import { type CreateRequest, createRequestSchema, getRequestedExpiry } from './requests.ts'
import { checkSettingCombination } from './settings-rules.ts'
import { checkDestinations, type DestinationCheck } from './url-policy/destination.ts'

/** A validated create request that has no code yet. */
export interface Draft {
  owner: string
  /**
   * The owner is shared by anonymous clients, so its existing links may belong to other callers.
   */
  anonymous: boolean
  url: string
  namespace: Namespace
  /** In its original case. */
  alias: string | undefined
  reuse: boolean
  createdAt: number
  expiresAt: number | null
  ttlSeconds: number | undefined
  settings: LinkSettings
}

export interface DraftRules {
  checkDestination: DestinationCheck
  reserved: ReservedWords
  reuseByDefault: boolean
  domains: Domains
}

const parseRequest = createCompiledParser(createRequestSchema, 'link')

export function parseCreateRequest(
  input: CreateRequest,
  { owner, anonymous }: Pick<Draft, 'owner' | 'anonymous'>,
  now: number,
  rules: DraftRules,
): Draft {
  const request = parseRequest(input)
  checkDestinations(request, rules.checkDestination)
  const alias = request.alias ?? undefined
  if (alias !== undefined) checkAlias(alias, rules.reserved)
  const draft = {
    owner,
    anonymous,
    url: request.url,
    namespace: rules.domains.getNamespaceForNewLink(request.domain),
    alias,
    // A repeated alias already reuses its link, and no link with another code can replace it.
    reuse: alias === undefined && !anonymous && (request.reuse ?? rules.reuseByDefault),
    createdAt: now,
    expiresAt: getRequestedExpiry(request, now) ?? null,
    ttlSeconds: request.ttlSeconds ?? undefined,
    settings: compactSettings(request),
  }
  checkSettingCombination(draft)
  return draft
}

export function checkUnexpired(draft: Draft): void {
  if (draft.expiresAt !== null && draft.expiresAt <= draft.createdAt) {
    throw new SurehopError('invalid-request', 'expiresAt: is in the past')
  }
}

export function toLinkRecord(
  draft: Draft,
  identity: Pick<LinkRecord, 'key' | 'id' | 'ignoresCase'> & { createdAt?: number },
): LinkRecord {
  const { key, id, ignoresCase, createdAt = draft.createdAt } = identity
  return {
    key,
    id,
    version: 1,
    owner: draft.owner,
    url: draft.url,
    createdAt,
    expiresAt: getRequestedExpiry(draft, createdAt) ?? null,
    ignoresCase,
    deleted: false,
    settings: draft.settings,
  }
}

/**
 * True if `record` has the owner, URL, domain, expiry and settings of `draft`. Used clicks are
 * ignored.
 */
export function matchesDraft(record: LinkRecord, draft: Draft): boolean {
  // A repeated ttlSeconds gives a later expiry each time, so it is the lifetime that must match.
  const expiresAt = getRequestedExpiry(draft, record.createdAt)
  return (
    !draft.anonymous &&
    !record.deleted &&
    !hasExpired(record, draft.createdAt) &&
    record.owner === draft.owner &&
    record.url === draft.url &&
    splitLinkKey(record.key).namespace === draft.namespace &&
    record.expiresAt === expiresAt &&
    !getUnknownSettings(record.settings) &&
    JSON.stringify(compactSettings(record.settings)) === JSON.stringify(draft.settings)
  )
}

/** True if `record` matches `draft` and has not reached its click limit. */
export async function canReuse(
  record: LinkRecord,
  draft: Draft,
  limits: ClickLimits,
): Promise<boolean> {
  return matchesDraft(record, draft) && !(await limits.isUsedUp(record))
}
