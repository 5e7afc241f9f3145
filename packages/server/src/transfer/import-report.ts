import type { ImportedLink, ImportOutcome, StateChange } from '@surehop/core'
import { formatCount } from '../formatting/format-count.ts'
import type { ImportContext } from './file-reader.ts'
import type { FileFormat } from './formats.ts'

const MAX_REJECTIONS = 100
const MAX_CHANGES = 1_000
const MAX_SAMPLE_SIZE = 10
const MAX_DISTINCT_NOTES = 50

export interface RowRejection {
  line: number
  reason: string
}

export interface ImportReport {
  format: string
  dryRun: boolean
  imported: number
  /** Links that already existed, for example from an earlier run. */
  unchanged: number
  refused: number
  /** Existing links that were disabled or deleted, and keys, preferences and domains that changed. */
  changed: number
  /** The first 1,000, with links after all others. */
  changes: StateChange[]
  notes: string[]
  /** The first 100. */
  refusals: RowRejection[]
  /** The first 10 accepted links. */
  sample: {
    code: string | null
    domain: string | null
    url: string
    title: string | null
    createdAt: string | null
    clicks: number
  }[]
}

/** Accumulates an import's report in bounded memory. */
export class ImportReporter implements ImportContext {
  format?: FileFormat
  readonly report: ImportReport
  readonly #linkCountsByNote = new Map<string, number>()
  readonly #pendingNotes = new WeakMap<ImportedLink, string>()
  readonly #linkChanges: StateChange[] = []

  constructor(dryRun: boolean) {
    this.report = {
      format: '',
      dryRun,
      imported: 0,
      unchanged: 0,
      refused: 0,
      changed: 0,
      changes: [],
      notes: [],
      refusals: [],
      sample: [],
    }
  }

  addLinkNote(note: string): void {
    const count = this.#linkCountsByNote.get(note) ?? 0
    if (count > 0 || this.#linkCountsByNote.size < MAX_DISTINCT_NOTES) {
      this.#linkCountsByNote.set(note, count + 1)
    }
  }

  addLinkNoteIfAccepted(link: ImportedLink, note: string): void {
    this.#pendingNotes.set(link, note)
  }

  recordChange(change: StateChange): void {
    this.report.changed++
    const changes = change.kind === 'link' ? this.#linkChanges : this.report.changes
    if (changes.length < MAX_CHANGES) changes.push(change)
  }

  addFileNote(text: string): void {
    this.report.notes.push(text)
  }

  recordRejection(rejection: RowRejection): void {
    this.report.refused++
    if (this.report.refusals.length < MAX_REJECTIONS) this.report.refusals.push(rejection)
  }

  recordAccepted(link: ImportedLink, outcome: Exclude<ImportOutcome, { status: 'refused' }>): void {
    const pendingNote = this.#pendingNotes.get(link)
    if (pendingNote) this.addLinkNote(pendingNote)
    const { status, code, domain } = outcome
    if (status === 'disabled' || status === 'deleted') {
      const name = domain ? `${domain}/${code}` : code
      return this.recordChange({ kind: 'link', name, action: status })
    }
    this.report[status]++
    if (this.report.sample.length === MAX_SAMPLE_SIZE || link.deleted) return
    this.report.sample.push({
      code: outcome.code ?? null,
      domain: outcome.domain,
      url: link.url,
      title: link.title || null,
      createdAt: link.createdAt === undefined ? null : new Date(link.createdAt).toISOString(),
      clicks: link.clicks ?? 0,
    })
  }

  buildReport(): ImportReport {
    const linkNotes = [...this.#linkCountsByNote].map(
      ([note, count]) => `${formatCount(count, 'link')} ${note}.`,
    )
    return {
      ...this.report,
      format: this.format?.name ?? 'JSON',
      changes: [...this.report.changes, ...this.#linkChanges].slice(0, MAX_CHANGES),
      notes: [...linkNotes, ...(this.format?.notes ?? []), ...this.report.notes],
    }
  }
}
