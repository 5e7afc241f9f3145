import type { ImportedLink, StateEntry } from '@surehop/core'
import { quoteInput } from '@surehop/core/runtime/validation.ts'
import type { FileFormat } from './formats.ts'
import { createParseError } from './options.ts'

/** One row of a file. `read` parses it lazily, so that an invalid row is rejected individually. */
export interface Row {
  line: number
  /** In characters. It bounds the memory of a batch. */
  length: number
  read(): ImportedLink[] | StateEntry
}

/** The state of one import. A reader sets `format` before it yields the first rows. */
export interface ImportContext {
  format?: FileFormat
  /** Counts a note about one link. The report prefixes `note` with a count such as "3 links". */
  addLinkNote(note: string): void
  /** Like `addLinkNote`, but counted only if `link` is accepted. */
  addLinkNoteIfAccepted(link: ImportedLink, note: string): void
  /** Adds a note about the file as a whole. */
  addFileNote(text: string): void
}

export type FileReader = (
  text: AsyncIterable<string>,
  context: ImportContext,
) => AsyncIterable<Row[]>

export const LINE_END = /\r\n?|\n/
/** In characters, for a row of a CSV, an entry of a JSON file and a line of a list. */
export const MAX_ROW_LENGTH = 1_000_000

/** With one character for each separator. */
export function sumLengths(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.length, cells.length)
}

/** Yields lines with their 1-based numbers, one array per chunk of `text`. */
export async function* readLines(
  text: AsyncIterable<string>,
  maxLineLength: number,
): AsyncGenerator<[line: number, text: string][]> {
  let partialLine = ''
  let lineNumber = 0
  for await (const chunk of text) {
    partialLine += chunk
    if (!/[\r\n]/.test(chunk)) {
      if (partialLine.length <= maxLineLength) continue
      throw createParseError(
        `Line ${lineNumber + 1} has over ${maxLineLength} characters, the maximum.`,
      )
    }
    // A final CR may be half of a CRLF, so it waits for the next chunk.
    const lines = partialLine.split(/\r\n|\n|\r(?!$)/)
    partialLine = lines.pop() as string
    yield lines.map((line) => [++lineNumber, line])
  }
  yield [[lineNumber + 1, partialLine]]
}

export function reportIgnoredColumns(
  headers: string[],
  usedIndexes: number[],
  context: ImportContext,
): void {
  const used = new Set(usedIndexes)
  const ignored = headers.filter((header, index) => header.trim() !== '' && !used.has(index))
  const names = ignored.slice(0, 20).map((header) => quoteInput(header.trim()))
  if (names.length > 0) context.addFileNote(`These columns were not imported: ${names.join(', ')}.`)
}
