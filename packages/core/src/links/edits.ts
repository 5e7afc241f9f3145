import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import { waitForLeaseExpiry } from '../cache/change-follower.ts'
import type { Clock } from '../runtime/clock.ts'
import { SurehopError } from '../runtime/errors.ts'
import { quoteInput } from '../runtime/validation.ts'
import {
  compactSettings,
  getUnknownSettings,
  type LinkRecord,
  type LinkSettings,
} from '../storage/link-record.ts'
import type { Cdn } from './cdn.ts'
import type { Domains, LinkRef } from './domains/domains.ts'
import { LATE_LIMIT_DELAY_MS } from './late-limit.ts'
import type { LinkPurger } from './link-purger.ts'
import type { LinkRepository } from './link-repository.ts'
import { type Actor, getRequestedExpiry, type updateRequestSchema } from './requests.ts'
import { checkSettingCombination } from './settings-rules.ts'

type Patch = z.output<typeof updateRequestSchema>

const MAX_WRITE_ATTEMPTS = 100

export function createNotFoundError(code: string): SurehopError {
  return new SurehopError(
    'not-found',
    `There is no link with the code ${quoteInput(String(code))}.`,
  )
}

export function canAccessLink(actor: Required<Actor>, record: LinkRecord): boolean {
  return actor.admin || record.owner === actor.owner
}

function resolveDisabledBy(
  record: LinkRecord,
  patch: Patch,
  isAdmin: boolean,
): LinkSettings['disabledBy'] {
  const previous = record.settings.disabledBy
  if (patch.disabled === undefined) return previous
  if (patch.disabled) return isAdmin ? 'admin' : (previous ?? 'owner')
  if (previous === 'admin' && !isAdmin) {
    throw new SurehopError(
      'forbidden',
      'An admin disabled this link, and only an admin can enable it.',
    )
  }
  return undefined
}

export function applyPatch(
  record: LinkRecord,
  patch: Patch,
  isAdmin: boolean,
  now: number,
): LinkRecord {
  const { url = record.url, owner = record.owner } = patch
  if (owner !== record.owner && !isAdmin) {
    throw new SurehopError('forbidden', 'owner: only an admin can transfer a link to another owner')
  }
  const expiresAt = getRequestedExpiry(patch, now)
  const definedFields = Object.fromEntries(
    Object.entries(patch).filter(([, value]) => value !== undefined),
  )
  const settings = compactSettings({
    ...record.settings,
    ...definedFields,
    disabledBy: resolveDisabledBy(record, patch, isAdmin),
  })
  Object.assign(settings, getUnknownSettings(record.settings))
  if (settings.maxClicks) {
    const limitStartsAt = record.settings.maxClicks
      ? record.settings.limitStartsAt
      : now + LATE_LIMIT_DELAY_MS
    if (limitStartsAt) settings.limitStartsAt = limitStartsAt
  }
  const next = {
    ...record,
    url,
    owner,
    expiresAt: expiresAt === undefined ? record.expiresAt : expiresAt,
    settings,
  }
  checkSettingCombination(next)
  return next
}

export interface EditContext {
  repository: LinkRepository
  domains: Domains
  clock: Clock
  /** Called once an edit is committed. */
  onCommitted(key: string): void
  cdn: Cdn | undefined
  purger: LinkPurger
}

/**
 * Applies `change` with optimistic concurrency: on a version conflict it rereads the link and
 * retries. The ownership check and the write therefore use the same version.
 */
export async function editLink(
  context: EditContext,
  ref: LinkRef,
  actor: Required<Actor>,
  change: (record: LinkRecord) => LinkRecord,
): Promise<LinkRecord> {
  const { repository, clock } = context
  const { code, namespace } = context.domains.locate(ref)
  for (let attempt = 0; attempt < MAX_WRITE_ATTEMPTS; attempt++) {
    const record = await repository.find(code, namespace)
    if (!record || !canAccessLink(actor, record)) throw createNotFoundError(code)
    const changed = record.deleted ? record : change(record)
    const next = { ...changed, version: record.version + 1 }
    // A no-op edit is still written, and still waits for the lease. It may be the retry of a
    // committed edit that has not yet reached a replica or the other instances.
    const isUnchanged = isDeepStrictEqual(changed, record)
    if (
      !(await (isUnchanged ? repository.updateWithoutEvent(next) : repository.update(next, record)))
    )
      continue
    context.onCommitted(next.key)
    await waitForLeaseExpiry(clock)
    // Before the lease expires, the CDN could refetch the stale redirect. Retrying an edit also
    // retries a failed purge.
    await context.cdn?.purge(next.key)
    if (record.deleted) throw createNotFoundError(code)
    return next
  }
  throw new SurehopError('overloaded', 'Too many edits of this link are in progress at once.', {
    retryAfterMs: 1_000,
  })
}
