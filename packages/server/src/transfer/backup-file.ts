import type { Shortener } from '@surehop/core'
import { type FileReader, type Row, readLines } from './file-reader.ts'
import { createParseError, type ReadOptions } from './options.ts'

// A backup is JSON Lines: a header with the format version, links, other state and an end marker.

const FORMAT_VERSION = 2
/** A link's line has all its daily statistics. These limits hold ten years of the largest days. */
const MAX_LINE_LENGTH = 16_000_000
const MAX_LINE_VALUES = 1_500_000
const toJsonLines = (values: object[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('')

export async function* exportBackup(
  { transfer }: Shortener,
  onPage: (linkCount: number) => void,
): AsyncGenerator<string> {
  // The header is sent with the first page, so that an early failure precedes any output.
  let header = toJsonLines([
    { type: 'surehop', format: FORMAT_VERSION },
    ...(await transfer.exportDomains()),
  ])
  for await (const page of transfer.exportLinks({ complete: true })) {
    onPage(page.length)
    yield header + toJsonLines(page.map((link) => ({ type: 'link', ...link })))
    header = ''
  }
  yield header
  // After the links, so that the counters are past every code in the file.
  for await (const entries of transfer.exportState()) yield toJsonLines(entries)
  yield toJsonLines([{ type: 'end' }])
}

/** An upper bound on what `JSON.parse` would allocate, with an object or array as four values. */
function countValues(json: string): number {
  let count = 0
  for (const character of json) {
    if (character === ',') count++
    else if (character === '{' || character === '[') count += 4
  }
  return count
}

export function createBackupReader(head: string, options: ReadOptions): FileReader | undefined {
  const format = /^\s*\{\s*"type"\s*:\s*"surehop"\s*,\s*"format"\s*:\s*(\d+)/.exec(head)?.[1]
  if (format === undefined) return undefined
  if (Number(format) > FORMAT_VERSION) {
    throw createParseError(
      `This backup has format ${format}, and this Surehop knows up to ${FORMAT_VERSION}. Upgrade Surehop.`,
    )
  }

  function parseLine(content: string): ReturnType<Row['read']> {
    let entry: { type: string; url: string; owner?: string }
    if (content.length > MAX_LINE_VALUES && countValues(content) > MAX_LINE_VALUES) {
      throw createParseError(`has over ${MAX_LINE_VALUES} values, the maximum`)
    }
    try {
      entry = { ...JSON.parse(content) }
    } catch {
      throw createParseError('is not valid JSON')
    }
    const { type, ...link } = entry
    if (type === 'surehop' || type === 'end') return []
    return type === 'link' ? [{ ...link, owner: options.owner ?? link.owner }] : (entry as never)
  }

  return async function* (text, context) {
    context.format = { name: 'Surehop backup', notes: [], isSurehopExport: true, isBackup: true }
    let lastLine: [line: number, content: string] = [0, '']
    for await (const chunk of readLines(text, MAX_LINE_LENGTH)) {
      const nonEmptyLines = chunk.filter(([, content]) => content.trim() !== '')
      lastLine = nonEmptyLines.at(-1) ?? lastLine
      yield nonEmptyLines.map(([line, content]) => ({
        line,
        length: content.length,
        read: () => parseLine(content),
      }))
    }
    const throwTruncatedError = (): never => {
      throw createParseError(
        'the backup has no end mark, so it was cut short and links are missing',
      )
    }
    if (!/"type"\s*:\s*"end"/.test(lastLine[1].slice(0, 30))) {
      yield [{ line: lastLine[0] + 1, length: 0, read: throwTruncatedError }]
    }
  }
}
