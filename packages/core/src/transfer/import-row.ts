import { splitLinkKey } from '../storage/link-key.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { ParsedLink } from './imported-link.ts'

export type ImportOutcome =
  /** `unchanged`: it was there already. `code` is undefined in a dry run that would generate one. */
  | { status: 'imported' | 'unchanged'; code: string | undefined; domain: string | null }
  /** The link already existed, and the row disabled or deleted it. */
  | { status: 'disabled' | 'deleted'; code: string; domain: string | null }
  | { status: 'refused'; reason: string }

/** A link that is being imported. Each stage skips the rows that already have an outcome. */
export interface ImportRow {
  link: ParsedLink
  record: LinkRecord
  /** As callers see it: null for the default domain. */
  domain: string | null
  outcome?: ImportOutcome
  /** The stored link was created from this row, so the row's counts are written to it. */
  ownsStoredLink?: boolean
}

export function setRowOutcome(
  row: ImportRow,
  status: 'imported' | 'unchanged',
  ownsStoredLink: boolean,
): void {
  row.outcome = { status, code: splitLinkKey(row.record.key).code, domain: row.domain }
  row.ownsStoredLink = ownsStoredLink
}
