import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { type ImportedLink, type Importer, type Shortener, SurehopError } from '@surehop/core'
import { canonicalizeDomain } from '@surehop/core/links/domains/domains.ts'
import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { formatCount } from '../formatting/format-count.ts'
import type { ImportContext, Row } from './file-reader.ts'
import { type ImportReport, ImportReporter, type RowRejection } from './import-report.ts'
import { createParseError, type ReadOptions } from './options.ts'
import { readRows } from './read-rows.ts'

interface ImportOptions extends ReadOptions {
  dryRun: boolean
  /** Links per commit. A larger batch raises throughput, but blocks the event loop for longer. */
  batchSize: number
  onRejection?(rejection: RowRejection): void
  onProgress?(report: ImportReport): void
}

interface Batch {
  rows: { line: number; link: ImportedLink }[]
  rejections: RowRejection[]
  /** The total length of the rows, in characters. */
  length: number
}

/** A batch also ends when its rows have this many characters for each link of `batchSize`. */
const LENGTH_PER_LINK = 400

/** Moves a link to the default domain if its own is not served. A backup keeps every domain. */
async function createDomainAssigner(
  links: Shortener,
  context: ImportContext,
): Promise<(link: ImportedLink) => ImportedLink> {
  const servedHosts = new Set((await links.listDomains()).map(({ host }) => host))
  if (links.baseUrl) servedHosts.add(canonicalizeDomain(new URL(links.baseUrl).origin) as string)
  // Most files name one domain on every row, and parsing it is slow.
  let lastLookup = { domain: '', note: '' }

  function getDomainNote(domain: string): string {
    if (servedHosts.has(canonicalizeDomain(domain) ?? '')) return ''
    return `went to the default domain, because ${quoteInput(domain)} is not one of the short domains`
  }

  return (link) => {
    const { domain } = link
    if (!domain || context.format?.isBackup) return link
    if (domain !== lastLookup.domain) lastLookup = { domain, note: getDomainNote(domain) }
    if (lastLookup.note) {
      context.addLinkNote(lastLookup.note)
      link.domain = undefined
    }
    return link
  }
}

function addProgressToError(error: unknown, { dryRun, imported }: ImportReport): unknown {
  if (dryRun || imported === 0 || !(error instanceof SurehopError)) return error
  const progress = `By then ${formatCount(imported, 'link')} had been imported, which a second run leaves as they are.`
  return new SurehopError(error.code, `${error.message} ${progress}`, { cause: error.cause })
}

/** Streams a file into the store. Idempotent. */
export async function importFile(
  links: Shortener,
  bytes: AsyncIterable<Uint8Array>,
  options: ImportOptions,
): Promise<ImportReport> {
  const { dryRun } = options
  const reporter = new ImportReporter(dryRun)
  const assignDomain = await createDomainAssigner(links, reporter)
  let importer: Importer | undefined
  let batch: Batch = { rows: [], rejections: [], length: 0 }
  let previousWrite = Promise.resolve()
  let currentWrite = Promise.resolve()

  async function storeBatch(
    { rows, rejections }: Batch,
    precedingWrite: Promise<void>,
  ): Promise<void> {
    const { isSurehopExport, isBackup } = reporter.format ?? {}
    importer ??= links.transfer.importer({ dryRun, restoring: isSurehopExport, whole: isBackup })
    const outcomes = await importer(rows.map(({ link }) => link))
    await precedingWrite
    for (const [i, outcome] of outcomes.entries()) {
      const { line, link } = rows[i] as Batch['rows'][number]
      if (outcome.status === 'refused') rejections.push({ line, reason: outcome.reason })
      else reporter.recordAccepted(link, outcome)
    }
    for (const rejection of rejections.sort((a, b) => a.line - b.line)) {
      reporter.recordRejection(rejection)
      options.onRejection?.(rejection)
    }
    options.onProgress?.(reporter.report)
  }

  /** Validates the current batch while the previous one is written. Reports stay in order. */
  async function flushBatch(): Promise<void> {
    await previousWrite
    previousWrite = currentWrite
    currentWrite = storeBatch(batch, previousWrite)
    currentWrite.catch(() => {})
    batch = { rows: [], rejections: [], length: 0 }
  }

  /** Returns a promise only for an entry of a backup that is not a link. */
  function addRow({ line, length, read }: Row): Promise<void> | undefined {
    const rejectRow = (error: unknown): void => {
      if (!(error instanceof SurehopError) || error.code !== 'invalid-request') throw error
      batch.rejections.push({ line, reason: error.message })
    }
    try {
      const content = read()
      if (Array.isArray(content)) {
        for (const link of content) batch.rows.push({ line, link: assignDomain(link) })
        batch.length += length * content.length
      } else {
        return links.transfer.importState(content, { dryRun }).then((change) => {
          if (change) reporter.recordChange(change)
        }, rejectRow)
      }
    } catch (error) {
      rejectRow(error)
    }
    return undefined
  }

  try {
    for await (const rows of readRows(bytes, options, reporter)) {
      for (const row of rows) {
        const restoring = addRow(row)
        if (restoring) await restoring
        const rowCount = batch.rows.length + batch.rejections.length
        if (Math.max(rowCount, batch.length / LENGTH_PER_LINK) >= options.batchSize)
          await flushBatch()
      }
      await yieldToEventLoop()
    }
    await flushBatch()
    await currentWrite
  } catch (error) {
    await Promise.allSettled([previousWrite, currentWrite])
    throw addProgressToError(error, reporter.report)
  }

  if (!reporter.format && reporter.report.refused === 0) {
    throw createParseError(
      'The file holds no links. In JSON, they must be a list at the top, or under "data" or "links".',
    )
  }
  return reporter.buildReport()
}
