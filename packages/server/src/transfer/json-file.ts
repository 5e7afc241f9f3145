import type { ImportedLink } from '@surehop/core'
import { matchColumns, normalizeHeader, parseColumnMapping } from './columns.ts'
import { type FileReader, reportIgnoredColumns, sumLengths } from './file-reader.ts'
import { detectFormat } from './formats.ts'
import { streamJsonValues } from './json-values.ts'
import { createParseError, type ReadOptions } from './options.ts'
import { findRestrictionColumns, isSecretField } from './restrictions.ts'
import { createRowReader, type RowReader } from './row-reader.ts'

type Field = [name: string, value: unknown]

const MAX_SHAPES = 100
const MAX_FIELDS = 1_000
const MAX_FIELD_NAME_LENGTH = 200
const SHLINK_NESTED = /^(meta|visitsSummary)\./

function toScalarText(value: unknown): string {
  return typeof value === 'object' ? '' : String(value)
}

/** A list of tags, or of objects that name one, becomes the JSON that a CSV cell would hold. */
function toCellText(value: unknown): string {
  if (!Array.isArray(value)) return toScalarText(value)
  return JSON.stringify(value.map((item) => toScalarText(item?.name ?? item)))
}

/** Flattens `entry` into fields. Nested fields get dotted names, such as `meta.validUntil`. */
function flattenFields(entry: unknown, prefix = '', fields: Field[] = []): Field[] {
  if (typeof entry !== 'object' || entry === null) return fields
  for (const [name, value] of Object.entries<unknown>(entry as Record<string, unknown>)) {
    if (fields.length > MAX_FIELDS) break
    const path = (prefix + name).slice(0, MAX_FIELD_NAME_LENGTH)
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      fields.push([path, value])
    else flattenFields(value, `${path}.`, fields)
  }
  return fields
}

function isPassword(name: string, value: unknown): boolean {
  return (
    typeof value === 'string' &&
    value.length < 20 &&
    !/^(|false)$/i.test(value) &&
    /pass|pwd|pin/i.test(name) &&
    isSecretField(name)
  )
}

function rejectWideEntry(): never {
  throw createParseError(`has over ${MAX_FIELDS} fields, the maximum`)
}

function detectLinkPaths(head: string): string[] {
  if (/^\s*\[\s*\{\s*"shortUrls"\s*:\s*\{/.test(head)) return ['$.*.shortUrls.data.*']
  if (head.trimStart().startsWith('[')) return ['$.*']
  if (!/"(data|links)"\s*:\s*\[/i.test(head)) return ['$']
  return ['$.data.*', '$.links.*', '$.shortUrls.data.*']
}

/** Reads a top-level array, an array in a known API envelope, or JSON Lines. */
export function createJsonReader(head: string, options: ReadOptions): FileReader | undefined {
  if (!/^\s*(\{\s*["}]|\[\s*[{\]])/.test(head)) return undefined
  const mapping = parseColumnMapping(options)
  const mappedHeaders = new Set([...mapping.values()].map(normalizeHeader))

  /** Matching ignores punctuation, so `long.url` would otherwise match `longUrl`. */
  function isMatchableHeader(header: string): boolean {
    return (
      !header.includes('.') ||
      SHLINK_NESTED.test(header) ||
      mappedHeaders.has(normalizeHeader(header))
    )
  }

  function rejectMissingUrl(): ImportedLink[] {
    throw createParseError(
      `has no field that we know as a destination. Name it with ${options.formatOption('map', 'url=FIELD')}`,
    )
  }

  return async function* (text, context) {
    function createShapeReader(headers: string[]): RowReader {
      const names = headers.map((header) => (isMatchableHeader(header) ? header : ''))
      const columns = matchColumns(names, mapping)
      if (!columns) return rejectMissingUrl
      const restrictionColumns = findRestrictionColumns(headers, columns)
      if (!context.format) {
        context.format = detectFormat(names, 'JSON')
        reportIgnoredColumns(
          headers,
          [...Object.values(columns), ...restrictionColumns.map(({ index }) => index)],
          context,
        )
      }
      return createRowReader(columns, restrictionColumns, context.format, options, context)
    }

    // Cached by field names, because most entries have the same ones.
    const readers = new Map<string, RowReader>()
    function getShapeReader(headers: string[]): RowReader {
      const shape = headers.join('\0')
      if (readers.size > MAX_SHAPES) readers.clear()
      const reader = readers.get(shape) ?? createShapeReader(headers)
      readers.set(shape, reader)
      return reader
    }

    for await (const entries of streamJsonValues(text, detectLinkPaths(head))) {
      yield entries.map(({ line, value }) => {
        const fields = flattenFields(value)
        const read =
          fields.length > MAX_FIELDS
            ? rejectWideEntry
            : getShapeReader(fields.map(([name]) => name))
        const cells = fields.map(([name, value]) =>
          isPassword(name, value) ? 'true' : toCellText(value),
        )
        return { line, length: sumLengths(cells), read: () => read(cells) }
      })
    }
  }
}
