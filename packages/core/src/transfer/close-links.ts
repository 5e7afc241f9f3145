import { editLink } from '../links/edits.ts'
import { SurehopError } from '../runtime/errors.ts'
import { callStore, IMPORT_TIMEOUT_MS } from '../runtime/timeout.ts'
import { quoteInput } from '../runtime/validation.ts'
import { splitLinkKey } from '../storage/link-key.ts'
import { type LinkRecord, toTombstone } from '../storage/link-record.ts'
import type { ImportRow } from './import-row.ts'
import type { TransferContext } from './transfer-context.ts'

const ADMIN = { owner: 'admin', admin: true }

/** A backup identifies a link by its id. Other files do so by its owner, and its destination or creation time. */
function isSameLink({ link, record }: ImportRow, stored: LinkRecord): boolean {
  if (link.id !== undefined) return stored.id === link.id
  if (stored.id === record.id) return true
  const hasSameUrlOrTime = stored.url === record.url || stored.createdAt === link.createdAt
  return hasSameUrlOrTime && stored.owner === record.owner
}

function isLessRestricted(stored: LinkRecord, imported: LinkRecord): boolean {
  if (stored.deleted) return false
  const { disabledBy } = stored.settings
  const isAdminDisableMissing = imported.settings.disabledBy === 'admin' && disabledBy !== 'admin'
  return imported.deleted || disabledBy === undefined || isAdminDisableMissing
}

async function closeLink(
  context: TransferContext,
  { record, domain }: ImportRow,
): Promise<LinkRecord | undefined> {
  const { code } = splitLinkKey(record.key)
  const { disabledBy } = record.settings
  try {
    return await editLink(context, { code, domain }, ADMIN, (stored) => {
      if (record.deleted) return toTombstone(stored)
      return isLessRestricted(stored, record)
        ? { ...stored, settings: { ...stored.settings, disabledBy } }
        : stored
    })
  } catch (error) {
    // It was deleted since it was read.
    if (error instanceof SurehopError && error.code === 'not-found') return undefined
    throw error
  }
}

/**
 * Disables or deletes each stored link that its row says is disabled or deleted. This is the only
 * change that an import makes to an existing link, and it never enables one.
 */
export async function closeExistingLinks(
  context: TransferContext,
  rows: readonly ImportRow[],
  dryRun: boolean,
): Promise<void> {
  const closedRows = rows.filter(({ record }) => record.deleted || record.settings.disabledBy)
  if (closedRows.length === 0) return
  const keys = closedRows.map(({ record }) => record.key)
  const stored = await callStore(context.clock, IMPORT_TIMEOUT_MS, () => context.store.get(keys))
  const rowsToClose = closedRows.filter((row, i) => {
    const link = stored[i]
    if (link === undefined || !isLessRestricted(link, row.record)) return false
    if (isSameLink(row, link)) return true
    const reason = `code: ${quoteInput(splitLinkKey(link.key).code)} is taken by another link, which stays open`
    if (row.outcome?.status === 'unchanged') row.outcome = { status: 'refused', reason }
    return false
  })
  for (const row of rowsToClose) {
    const status = row.record.deleted ? 'deleted' : 'disabled'
    row.outcome = { status, code: splitLinkKey(row.record.key).code, domain: row.domain }
  }
  if (dryRun) return
  const closed = await Promise.all(rowsToClose.map((row) => closeLink(context, row)))
  await context.purger.purgeDeleted(closed.flatMap((link) => (link?.deleted ? link : [])))
}
