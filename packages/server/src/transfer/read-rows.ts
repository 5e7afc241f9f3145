import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { createBackupReader } from './backup-file.ts'
import { createCsvReader } from './csv-file.ts'
import type { ImportContext, Row } from './file-reader.ts'
import { createJsonReader } from './json-file.ts'
import { createParseError, type ReadOptions } from './options.ts'
import { createUrlListReader } from './url-list.ts'

const HEAD_LENGTH = 128 * 1024
/** The readers check their limits between chunks. */
const CHUNK_BYTES = 64 * 1024

function formatEncodingHint({ formatOption }: ReadOptions): string {
  return `Name its encoding, as in ${formatOption('encoding', 'windows-1252')} or ${formatOption('encoding', 'utf-16le')}, or save it as UTF-8 CSV.`
}

async function* decodeText(
  bytes: AsyncIterable<Uint8Array>,
  options: ReadOptions,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(options.encoding, { fatal: true })
  function decode(chunk?: Uint8Array): string {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined })
    } catch {
      throw createParseError(
        `The file is not ${decoder.encoding} text. ${formatEncodingHint(options)}`,
      )
    }
  }
  for await (const chunk of bytes) {
    for (let firstLine = 0; firstLine < chunk.length; firstLine += CHUNK_BYTES) {
      yield decode(chunk.subarray(firstLine, firstLine + CHUNK_BYTES))
    }
  }
  yield decode()
}

async function* detectAndReadRows(
  remainingText: AsyncGenerator<string>,
  options: ReadOptions,
  context: ImportContext,
): AsyncGenerator<Row[]> {
  let bufferedText = ''
  for (let next = await remainingText.next(); !next.done; next = await remainingText.next()) {
    bufferedText += next.value
    if (bufferedText.length >= HEAD_LENGTH) break
  }
  // Truncated, so that format detection does not depend on chunk sizes.
  const head = bufferedText.slice(0, HEAD_LENGTH)
  if (head.trim() === '') throw createParseError('The file is empty.')
  if (head.includes('\0')) {
    throw createParseError(`The file is not plain text. ${formatEncodingHint(options)}`)
  }

  const reader =
    createBackupReader(head, options) ??
    createJsonReader(head, options) ??
    createCsvReader(head, options) ??
    createUrlListReader(head, options)
  if (!reader) {
    const firstLine = quoteInput(head.trimStart().split(/[\r\n]/, 1)[0] ?? '')
    const problem = options.map
      ? 'No row has all of the mapped columns'
      : 'No header names a column of destinations'
    throw createParseError(
      `${problem}. The file starts with ${firstLine}. Name the columns with ${options.formatOption('map', 'url=HEADER,code=HEADER')}, or by number.`,
    )
  }

  async function* replayText(): AsyncGenerator<string> {
    yield bufferedText
    yield* remainingText
  }
  yield* reader(replayText(), context)
}

/** Detects the format from the first `HEAD_LENGTH` characters, and streams the rows. */
export async function* readRows(
  bytes: AsyncIterable<Uint8Array>,
  options: ReadOptions,
  context: ImportContext,
): AsyncGenerator<Row[]> {
  const text = decodeText(bytes, options)
  try {
    yield* detectAndReadRows(text, options, context)
  } finally {
    await text.return(undefined)
  }
}
