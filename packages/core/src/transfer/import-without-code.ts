import { type Draft, matchesDraft } from '../links/draft.ts'
import { estimateLength } from '../links/paginate.ts'
import { splitLinkKey } from '../storage/link-key.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import { fingerprintOf } from '../storage/listing.ts'
import type { DryRun } from './dry-run.ts'
import { type ImportRow, setRowOutcome } from './import-row.ts'
import type { TransferContext } from './transfer-context.ts'

function toDraft({ record }: ImportRow): Draft {
  return {
    ...record,
    // Before `expiresAt`, so that an expired link can still be matched and created.
    createdAt: Math.min(record.createdAt, (record.expiresAt ?? Infinity) - 1),
    namespace: splitLinkKey(record.key).namespace,
    alias: undefined,
    anonymous: false,
    reuse: true,
    ttlSeconds: undefined,
  }
}

/** Imports a row without a code: generates one, unless the owner already has an equivalent link. */
export function createInserterWithoutCode(
  { repository, create }: TransferContext,
  dryRun: DryRun | undefined,
): (row: ImportRow) => Promise<void> {
  async function findMatchingLink(draft: Draft): Promise<LinkRecord | undefined> {
    const candidates = await repository.findByFingerprint(
      fingerprintOf(draft),
      estimateLength(draft),
    )
    return candidates?.find((record) => matchesDraft(record, draft))
  }

  return async (row) => {
    const draft = toDraft(row)
    const { disabledBy, ...enabledSettings } = draft.settings
    const enabledLink =
      disabledBy && (await findMatchingLink({ ...draft, settings: enabledSettings }))
    if (enabledLink) {
      row.record = { ...enabledLink, settings: draft.settings }
      return setRowOutcome(row, 'unchanged', false)
    }
    // `create` also looks for an equivalent link, but skips one that has reached `maxClicks`.
    const found = dryRun || draft.settings.maxClicks ? await findMatchingLink(draft) : undefined
    if (dryRun && !found) {
      const status = dryRun.addWithoutCode(row.record) ? 'imported' : 'unchanged'
      row.outcome = { status, code: undefined, domain: row.domain }
      return
    }
    const { record, created } = found
      ? { record: found, created: false }
      : await create(draft, undefined)
    row.record = record
    const ownsStoredLink = created || record.createdAt === draft.createdAt
    setRowOutcome(row, created ? 'imported' : 'unchanged', ownsStoredLink)
  }
}
