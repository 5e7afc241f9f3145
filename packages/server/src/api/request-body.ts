import { HttpError } from '@surehop/core/runtime/problems.ts'
import type { ApiRequest, RequestBody } from './api-request.ts'

const MAX_BODY_BYTES = 256 * 1024
// A cross-site request of this type needs a CORS preflight, which protects cookie sessions.
const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i
// `express.json` would replace invalid bytes with U+FFFD, and store a different destination.
const UTF8 = new TextDecoder('utf-8', { fatal: true })

/** A valid bulk body has under 70,000. 8 MiB of `{},` would parse to well over 100 MB of objects. */
const MAX_JSON_VALUES = 200_000
const [QUOTE, BACKSLASH, COMMA, OPEN_BRACKET, OPEN_BRACE] = Buffer.from('"\\,[{')

function createInvalidJsonError(reason: string): HttpError {
  return new HttpError('invalid-request', `The body is not valid JSON: ${reason}`)
}

/** Counts array elements and object members, by the `,`, `[` or `{` that precedes each. */
function countJsonValues(bytes: Uint8Array): number {
  let valueCount = 0
  let isInString = false
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index]
    if (byte === QUOTE) isInString = !isInString
    else if (byte === BACKSLASH) index++
    else if (!isInString && (byte === COMMA || byte === OPEN_BRACKET || byte === OPEN_BRACE))
      valueCount++
  }
  return valueCount
}

function parseJson(bytes: Uint8Array, maxValues: number): unknown {
  if (bytes.length === 0) return {}
  if (bytes.length > maxValues && countJsonValues(bytes) > maxValues) {
    const limit = maxValues.toLocaleString('en-US')
    throw new HttpError('too-large', `The body has more than ${limit} JSON values, the maximum.`)
  }
  try {
    return JSON.parse(UTF8.decode(bytes))
  } catch (error) {
    throw createInvalidJsonError(error instanceof SyntaxError ? error.message : 'it is not UTF-8')
  }
}

export function readJsonBody(request: ApiRequest, maxBytes = MAX_BODY_BYTES): Promise<RequestBody> {
  if (JSON_TYPE.test(String(request.headers['content-type']))) return request.readBody(maxBytes)
  throw new HttpError('unsupported-media-type', 'Send JSON, with "Content-Type: application/json".')
}

/** In bytes. 0 if there is no body, or a host app has parsed it already. */
export function getBodyLength(body: RequestBody | undefined): number {
  return body instanceof Uint8Array ? body.length : 0
}

export function parseBody(body: RequestBody, maxValues = MAX_JSON_VALUES): unknown {
  return body instanceof Uint8Array ? parseJson(body, maxValues) : body.parsedValue
}
