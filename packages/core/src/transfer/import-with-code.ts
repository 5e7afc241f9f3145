import { callStore, IMPORT_TIMEOUT_MS } from '../runtime/timeout.ts'
import { quoteInput } from '../runtime/validation.ts'
import { splitLinkKey } from '../storage/link-key.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { DryRun } from './dry-run.ts'
import { type ImportRow, setRowOutcome } from './import-row.ts'
import type { TransferContext } from './transfer-context.ts'

/** Sets the outcome of a row whose code is taken, by another link or by an earlier import of it. */
function setConflictOutcome(
  row: ImportRow,
  existing: Pick<LinkRecord, 'id' | 'url' | 'deleted'> | undefined,
): void {
  const { id, url, key } = row.record
  if (existing?.id === id || existing?.url === url)
    return setRowOutcome(row, 'unchanged', existing.id === id)
  const description = existing?.deleted
    ? 'belonged to a link that was deleted'
    : 'is taken by a link to another destination'
  row.outcome = {
    status: 'refused',
    reason: `code: ${quoteInput(splitLinkKey(key).code)} ${description}`,
  }
}

function simulateInsert(row: ImportRow, dryRun: DryRun): void {
  const outcome = dryRun.addWithCode(row.record)
  if (outcome === 'added') setRowOutcome(row, 'imported', false)
  else setConflictOutcome(row, outcome === 'repeated' ? row.record : undefined)
}

/** Inserts rows under their own codes, and sets the outcome of each. */
export function createInserterWithCodes(
  { store, repository, clock }: TransferContext,
  { dryRun, restoring }: { dryRun: DryRun | undefined; restoring: boolean },
): (rows: ImportRow[]) => Promise<void> {
  const callWithImportTimeout = <T>(operation: () => Promise<T>): Promise<T> =>
    callStore(clock, IMPORT_TIMEOUT_MS, operation)

  /** The code "Menu" would shadow the case-insensitive alias "menu", so it counts as a conflict. */
  async function findConflicts(rows: ImportRow[]): Promise<void> {
    const keys = rows.map(({ record }) => record.key)
    const lowerCaseKeys = restoring
      ? []
      : keys.filter((key) => key !== key.toLowerCase()).map((key) => key.toLowerCase())
    const stored = await callWithImportTimeout(() => store.get([...keys, ...lowerCaseKeys]))
    const aliases = new Map<string, LinkRecord>()
    for (const link of stored) {
      if (link?.ignoresCase && !restoring) aliases.set(link.key, link)
    }
    const earlierRecords = new Map<string, LinkRecord>()
    for (const [i, row] of rows.entries()) {
      const { key } = row.record
      const alias = aliases.size > 0 ? aliases.get(key.toLowerCase()) : undefined
      const existing = stored[i] ?? earlierRecords.get(key) ?? alias
      if (existing) setConflictOutcome(row, existing)
      else earlierRecords.set(key, row.record)
      if (existing && !stored[i]) row.ownsStoredLink = false
    }
  }

  return async (rows) => {
    await findConflicts(rows)
    const newRows = rows.filter((row) => !row.outcome)
    if (dryRun) for (const row of newRows) simulateInsert(row, dryRun)
    if (dryRun || newRows.length === 0) return
    const inserted = await callWithImportTimeout(() =>
      store.insert(newRows.map((row) => row.record)),
    )
    for (const [i, row] of newRows.entries()) {
      if (inserted[i]) setRowOutcome(row, 'imported', true)
      else setConflictOutcome(row, await repository.get(row.record.key))
    }
  }
}
