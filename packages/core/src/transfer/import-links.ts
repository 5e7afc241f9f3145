import { createDestinationCheck } from '../links/url-policy/destination.ts'
import { SurehopError } from '../runtime/errors.ts'
import { parseInput } from '../runtime/validation.ts'
import { closeExistingLinks } from './close-links.ts'
import { prepareDomains } from './domain-entries.ts'
import { DryRun } from './dry-run.ts'
import { importCounts } from './import-counts.ts'
import type { ImportOutcome, ImportRow } from './import-row.ts'
import { createInserterWithCodes } from './import-with-code.ts'
import { createInserterWithoutCode } from './import-without-code.ts'
import { type ImportedLink, importedLinkSchema, toImportedRecord } from './imported-link.ts'
import type { TransferContext } from './transfer-context.ts'

export interface ImportOptions {
  dryRun?: boolean
  /**
   * The input is a Surehop export, which was validated before. Blocked links and unserved domains
   * are kept.
   */
  restoring?: boolean
  /** The input is a backup. Even links whose destination now points to this service are kept. */
  whole?: boolean
}

/** Imports links in batches of any size. It only ever disables or deletes an existing link. */
export type Importer = (links: readonly ImportedLink[]) => Promise<ImportOutcome[]>

const ROW_ERROR_CODES = new Set([
  'invalid-request',
  'invalid-url',
  'invalid-alias',
  'blocked-url',
  'unsupported',
])
const URL_CHECK_CONCURRENCY = 50
const GENERATION_BATCH_SIZE = 1_000

function toRejectedOutcome(error: unknown): ImportOutcome {
  if (error instanceof SurehopError && ROW_ERROR_CODES.has(error.code)) {
    return { status: 'refused', reason: error.message }
  }
  throw error
}

export function createImporter(
  context: TransferContext,
  { restoring = false, whole = false, ...options }: ImportOptions,
): Importer {
  const { clock, domains, urlPolicy, repository } = context
  const checkDestination = whole
    ? createDestinationCheck(() => false)
    : context.rules.checkDestination
  const dryRun = options.dryRun ? new DryRun() : undefined
  const insertWithCodes = createInserterWithCodes(context, { dryRun, restoring })
  const insertWithoutCode = createInserterWithoutCode(context, dryRun)

  function parseRow(input: ImportedLink, now: number): ImportRow | ImportOutcome {
    try {
      const link = parseInput(importedLinkSchema, input, 'link')
      if (link.maxClicks) repository.limits.assertSupported()
      const namespace = restoring
        ? domains.getNamespace(link.domain)
        : domains.getNamespaceForNewLink(link.domain)
      const record = toImportedRecord(link, namespace, now, checkDestination)
      return { link, record, domain: domains.getDomain(namespace) }
    } catch (error) {
      return toRejectedOutcome(error)
    }
  }

  async function checkUrls(rows: ImportRow[]): Promise<void> {
    for (let offset = 0; offset < rows.length; offset += URL_CHECK_CONCURRENCY) {
      const urlChecks: Promise<unknown>[] = []
      for (const row of rows.slice(offset, offset + URL_CHECK_CONCURRENCY)) {
        const urlCheck = urlPolicy
          .checkRequest(row.link, row.link.owner)
          ?.catch((error: unknown) => {
            row.outcome = toRejectedOutcome(error)
          })
        if (urlCheck) urlChecks.push(urlCheck)
      }
      if (urlChecks.length > 0) await Promise.all(urlChecks)
    }
  }

  return async (input) => {
    await prepareDomains(context, restoring ? input : [], dryRun !== undefined)
    const now = clock.now()
    const parsed = input.map((link) => parseRow(link, now))
    const rows = parsed.filter((row) => 'record' in row)
    if (!restoring) await checkUrls(rows)

    const allowed = rows.filter((row) => !row.outcome)
    const rowsWithCode = allowed.filter(({ link }) => link.code !== undefined)
    if (rowsWithCode.length > 0) await insertWithCodes(rowsWithCode)
    const rowsWithoutCode = allowed.filter(({ link }) => link.code === undefined)
    while (rowsWithoutCode.length > 0) {
      const batch = rowsWithoutCode.splice(0, GENERATION_BATCH_SIZE)
      await Promise.all(batch.map(insertWithoutCode))
    }
    await closeExistingLinks(context, allowed, dryRun !== undefined)
    const ownedRows = rows.filter((row) => row.ownsStoredLink)
    if (!dryRun) await importCounts(context, ownedRows)
    return parsed.map((row) => ('record' in row ? (row.outcome as ImportOutcome) : row))
  }
}
