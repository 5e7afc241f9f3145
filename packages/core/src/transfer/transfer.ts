import type { InFlightCalls } from '../runtime/in-flight-calls.ts'
import { exportDomains } from './domain-entries.ts'
import { type ExportedLink, type ExportOptions, exportLinks } from './export-links.ts'
import { createImporter, type Importer, type ImportOptions } from './import-links.ts'
import { exportState, importState, type StateEntry } from './state.ts'
import type { StateChange } from './state-change.ts'
import type { TransferContext } from './transfer-context.ts'

/** Moves links in and out with their codes, dates and counts. It acts as an admin. */
export interface Transfer {
  importer(options?: ImportOptions): Importer
  exportLinks(options?: ExportOptions): AsyncIterable<ExportedLink[]>
  /** For `importState`, before the links of a backup. */
  exportDomains(): Promise<StateEntry[]>
  exportState(): AsyncIterable<StateEntry[]>
  /** Resolves to what changed, or with `dryRun` to what would. */
  importState(entry: StateEntry, options?: { dryRun?: boolean }): Promise<StateChange | undefined>
}

export function createTransfer(context: TransferContext, calls: InFlightCalls): Transfer {
  return {
    importer(options = {}) {
      const importBatch = createImporter(context, options)
      return (links) => calls.run(() => importBatch(links))
    },
    exportLinks: (options = {}) => exportLinks(context, options),
    exportDomains: () => calls.run(() => exportDomains(context)),
    exportState: () => exportState(context),
    importState: (entry, { dryRun = false } = {}) =>
      calls.run(() => importState(context, entry, dryRun)),
  }
}
