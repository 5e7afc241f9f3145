import { JSONParser, TokenType } from '@streamparser/json'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { MAX_ROW_LENGTH } from './file-reader.ts'
import { createParseError } from './options.ts'

const MAX_DEPTH = 100

interface JsonValue {
  /** The line number at which the value starts. */
  line: number
  value: unknown
}

/** Yields the values at `paths`, one array per chunk of `text`. Accepts concatenated documents. */
export async function* streamJsonValues(
  text: AsyncIterable<string>,
  paths: string[],
): AsyncGenerator<JsonValue[]> {
  let line = 1
  let values: JsonValue[] = []
  const openingLines: number[] = []
  let lastOpeningLine = 1
  let lengthSinceLastValue = 0
  // Without a buffer, it decodes a string in pieces and drops each U+FEFF as a byte order mark.
  const stringBufferSize = 64 * 1024
  const parser = new JSONParser({ paths, keepStack: false, separator: '', stringBufferSize })
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) openingLines.push(line)
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      lastOpeningLine = openingLines.pop() ?? line
    }
    if (openingLines.length > MAX_DEPTH) throw new Error(`it is nested over ${MAX_DEPTH} deep`)
  }
  parser.onValue = ({ value }) => {
    lengthSinceLastValue = 0
    values.push({ line: lastOpeningLine, value })
  }

  const createJsonError = (error: unknown): Error =>
    createParseError(`The JSON is broken at line ${line}: ${getRootMessage(error).slice(0, 120)}`)
  for await (const chunk of text) {
    lengthSinceLastValue += chunk.length
    if (lengthSinceLastValue > MAX_ROW_LENGTH) {
      throw createJsonError(`one entry has over ${MAX_ROW_LENGTH} characters, the maximum`)
    }
    try {
      for (const lineText of chunk.split(/(?<=\n)/)) {
        parser.write(lineText)
        if (lineText.endsWith('\n')) line++
      }
    } catch (error) {
      throw createJsonError(error)
    }
    yield values
    values = []
  }
  try {
    parser.end()
  } catch {
    throw createJsonError('the file ends too soon')
  }
}
