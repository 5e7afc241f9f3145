import type { Options } from 'csv-parse'
import { parse } from 'csv-parse/sync'
import { type Columns, type Field, matchColumns, parseColumnMapping } from './columns.ts'
import { MAX_ROW_LENGTH } from './file-reader.ts'
import type { ReadOptions } from './options.ts'

const DELIMITERS = [',', ';', '\t', '|']
const MAX_SEARCHED_ROWS = 50

interface CsvLayout {
  delimiter: string
  /** The number of rows before the data: any title rows, and the header. */
  skippedRowCount: number
  headers: string[]
  columns: Columns
}

export function getParserOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_ROW_LENGTH,
    // Lets a quoted cell follow a space.
    ltrim: delimiter !== '\t',
  }
}

function isNumericMapping(mapping: Map<Field, string>): boolean {
  return mapping.has('url') && [...mapping.values()].every((column) => /^[1-9]\d*$/.test(column))
}

function findNumberedLayouts(
  delimiter: string,
  rows: string[][],
  mapping: Map<Field, string>,
): CsvLayout[] {
  const columns: Columns = {}
  for (const [field, number] of mapping) columns[field] = Number(number) - 1
  const skippedRowCount = rows.findIndex((cells) =>
    /^https?:\/\/\S+$/i.test(cells[columns.url as number]?.trim() ?? ''),
  )
  const headers = rows[skippedRowCount]?.map(() => '')
  return headers ? [{ delimiter, skippedRowCount, headers, columns }] : []
}

/** Returns a layout for each row before the data that could be the header. */
function findHeaderLayouts(
  delimiter: string,
  rows: string[][],
  mapping: Map<Field, string>,
): CsvLayout[] {
  const firstDataIndex = rows.findIndex(
    (cells) => cells.some((cell) => cell.includes('://')) && !cells.join().includes(' '),
  )
  return rows.slice(0, firstDataIndex < 1 ? undefined : firstDataIndex).flatMap((headers, i) => {
    const columns = matchColumns(headers, mapping)
    return columns ? [{ delimiter, skippedRowCount: i + 1, headers, columns }] : []
  })
}

/** A title may itself be a word such as "URL", so the row with the most known columns wins. */
function scoreLayout({ columns, headers }: CsvLayout): number {
  return 1_000 * Object.keys(columns).length + headers.length
}

/** Finds the separator and the header row in the start of a file. Undefined if it has none. */
export function detectLayout(head: string, options: ReadOptions): CsvLayout | undefined {
  const mapping = parseColumnMapping(options)
  const findLayouts = isNumericMapping(mapping) ? findNumberedLayouts : findHeaderLayouts
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const parserOptions = {
      ...getParserOptions(delimiter),
      to: MAX_SEARCHED_ROWS,
      skip_records_with_error: true,
    }
    return findLayouts(delimiter, parse(head, parserOptions), mapping)
  })
  return layouts.sort((a, b) => scoreLayout(b) - scoreLayout(a))[0]
}
