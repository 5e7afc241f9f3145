import { pipeline } from 'node:stream'
import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { yieldToEventLoop } from '@surehop/core/runtime/yield-to-event-loop.ts'
import { CsvError, type Options, type Parser, parse } from 'csv-parse'
import { formatCount } from '../formatting/format-count.ts'
import { normalizeHeader } from './columns.ts'
import { detectLayout, getParserOptions } from './csv-layout.ts'
import {
  type FileReader,
  LINE_END,
  MAX_ROW_LENGTH,
  type Row,
  reportIgnoredColumns,
  sumLengths,
} from './file-reader.ts'
import { detectFormat } from './formats.ts'
import { createParseError, type ReadOptions } from './options.ts'
import { findRestrictionColumns } from './restrictions.ts'
import { createRowReader } from './row-reader.ts'

const ROWS_PER_CHUNK = 250
/**
 * The parser builds an `Error` for every blank or short row, which takes over 10 µs. These two bound
 * the time for which a file of such rows blocks the event loop.
 */
const MAX_SLICE_LENGTH = 4_096
const RECORDS_BETWEEN_YIELDS = 1_000
/** The maximum length of text in the parser's input buffer. */
const MAX_UNPARSED_LENGTH = 256 * 1024

const isBlank = (cell: string): boolean => cell.trim() === ''

/** The lines of a row after its first, which only a quoted cell can have. */
function getContinuationLines(cells: string[]): string[] {
  const multilineCells = cells.filter((cell) => LINE_END.test(cell))
  return multilineCells.flatMap((cell) => cell.split(LINE_END).slice(1))
}

/** The parser's own limit leaves out separators, so a row of empty cells would grow without bound. */
async function* limitRowLength(
  text: AsyncIterable<string>,
  parser: Parser,
): AsyncGenerator<string> {
  let recordCount = 0
  let lengthSinceRecord = 0
  for await (const chunk of text) {
    if (parser.info.records !== recordCount) lengthSinceRecord = 0
    recordCount = parser.info.records
    if (lengthSinceRecord > MAX_ROW_LENGTH + MAX_UNPARSED_LENGTH) {
      throw createParseError(
        `Line ${parser.info.lines} has over ${MAX_ROW_LENGTH} characters, the maximum.`,
      )
    }
    lengthSinceRecord += chunk.length
    for (let start = 0; start < chunk.length;) {
      const end = start + MAX_SLICE_LENGTH
      // Each slice is encoded separately, so it must not end inside a surrogate pair.
      const slice = chunk.slice(start, (chunk.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end)
      start += slice.length
      yield slice
    }
  }
}

/** Undefined if the start of the file has no header, and no columns are mapped by number. */
export function createCsvReader(head: string, options: ReadOptions): FileReader | undefined {
  const layout = detectLayout(head, options)
  if (!layout) return undefined
  const { delimiter, skippedRowCount, headers, columns } = layout
  const urlHeader = normalizeHeader(headers[columns.url ?? 0] ?? '')

  function looksLikeRow(line: string): boolean {
    const cells = line.split(delimiter)
    return cells.length > 1 && cells.some((cell) => /^\s*"?https?:\/\//i.test(cell))
  }

  function isDataRow(cells: string[]): boolean {
    const url = cells[columns.url ?? 0] ?? ''
    const repeatsHeader =
      !url.includes(':') && urlHeader !== '' && normalizeHeader(url) === urlHeader
    return !repeatsHeader && !cells.every(isBlank)
  }

  return async function* (text, context) {
    const format = detectFormat(headers, 'CSV')
    context.format = format
    const restrictionColumns = findRestrictionColumns(headers, columns)
    reportIgnoredColumns(
      headers,
      [...Object.values(columns), ...restrictionColumns.map(({ index }) => index)],
      context,
    )
    const readRow = createRowReader(columns, restrictionColumns, format, options, context)

    function parseRecord(cells: string[], continuationLines: string[]): ReturnType<Row['read']> {
      // A stray quote opens a cell that runs to the next one, over any rows between.
      if (!format.isSurehopExport && continuationLines.some(looksLikeRow)) {
        throw createParseError(
          `has a quote that is not closed, which takes in the ${formatCount(continuationLines.length, 'line')} after it. Close or remove it`,
        )
      }
      // In a file of one column, a comma is part of the address.
      if (headers.length === 1) return readRow([cells.join(delimiter)])
      if (cells.slice(headers.length).every(isBlank)) return readRow(cells)
      throw createParseError(
        `has ${cells.length} cells for ${headers.length} columns. A cell that holds ${quoteInput(delimiter)} needs quotes`,
      )
    }

    // A failure reaches the loop below, so the callback has nothing to do.
    const parser = parse({ ...getParserOptions(delimiter), readableHighWaterMark: 1 } as Options)
    const records: AsyncIterable<string[]> = pipeline(
      limitRowLength(text, parser),
      parser,
      () => {},
    )
    let line = 1
    let recordCount = 0
    let rows: Row[] = []
    let chunkLength = 0
    try {
      for await (const cells of records) {
        const continuationLines = getContinuationLines(cells)
        const length = sumLengths(cells)
        if (++recordCount > skippedRowCount && isDataRow(cells))
          rows.push({ line, length, read: () => parseRecord(cells, continuationLines) })
        chunkLength += length
        line += 1 + continuationLines.length
        if (recordCount % RECORDS_BETWEEN_YIELDS === 0) await yieldToEventLoop()
        if (rows.length < ROWS_PER_CHUNK && chunkLength < MAX_ROW_LENGTH) continue
        yield rows
        rows = []
        chunkLength = 0
      }
    } catch (error) {
      if (!(error instanceof CsvError)) throw error
      throw createParseError(
        `The CSV is broken after line ${line - 1}: ${error.message.slice(0, 120)}`,
      )
    }
    yield rows
  }
}
