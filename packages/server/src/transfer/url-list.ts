import { type FileReader, LINE_END, MAX_ROW_LENGTH, readLines } from './file-reader.ts'
import { createParseError, type ReadOptions } from './options.ts'

const SINGLE_URL_LINE = /^"?https?:\/\/\S+$/i

/** Reads one URL per line, after any title lines. Undefined if `head` has another format. */
export function createUrlListReader(head: string, options: ReadOptions): FileReader | undefined {
  const lines = head.split(LINE_END, 50).map((line) => line.trim())
  const firstUrlIndex = lines.findIndex((line) => line.includes('://') && !line.startsWith('#'))
  const dataLines = lines.slice(firstUrlIndex).filter(Boolean)
  if (firstUrlIndex < 0 || !SINGLE_URL_LINE.test(lines[firstUrlIndex] ?? '') || options.map)
    return undefined
  // The file has columns if every line has the same number of separators, or if every line and the
  // header contain one. The other cells must not be read as part of the URL.
  for (const separator of [',', ';', '|']) {
    const counts = new Set(dataLines.slice(0, 10).map((line) => line.split(separator).length))
    const hasHeader = lines[firstUrlIndex - 1]?.includes(separator)
    if (!counts.has(1) && (hasHeader || (dataLines.length > 1 && counts.size === 1)))
      return undefined
  }

  return async function* (text, context) {
    context.format = {
      name: 'list of URLs',
      notes: ['Each address got a generated code, unless its owner had a link to it already.'],
    }
    for await (const chunk of readLines(text, MAX_ROW_LENGTH)) {
      yield chunk
        .map(([line, content]) => ({ line, url: content.trim().replace(/^"(.*)"$/, '$1') }))
        .filter(({ line, url }) => line > firstUrlIndex && url !== '' && !url.startsWith('#'))
        .map(({ line, url }) => ({
          line,
          length: url.length,
          read() {
            if (url.includes('\t')) {
              throw createParseError('has several columns, in a file that began as a list of URLs')
            }
            return [{ url, owner: options.owner }]
          },
        }))
    }
  }
}
