import { SurehopError } from '@surehop/core'
import {
  createJsonResponse,
  type HeaderList,
  type HttpResponse,
} from '@surehop/core/runtime/http-response.ts'
import {
  createProblemResponse,
  type HttpError,
  toProblemDetails,
} from '@surehop/core/runtime/problems.ts'
import type { OperationResult } from './operations/operation.ts'

/** A response whose body may also be several buffers, or a stream of unknown length. */
export interface ApiResponse extends Omit<HttpResponse, 'body'> {
  body?: HttpResponse['body'] | Uint8Array[] | AsyncIterable<string>
}

type FileDescription = Pick<NonNullable<OperationResult['file']>, 'type' | 'name'>

/** Array elements in one call of `JSON.stringify`. */
const JSON_SLICE_LENGTH = 50

export function createFileHeaders({ type, name }: FileDescription): HeaderList {
  return [
    ...['Content-Type', type],
    ...['Cache-Control', 'no-store'],
    ...['X-Content-Type-Options', 'nosniff'],
    ...(name ? ['Content-Disposition', `attachment; filename="${name}"`] : []),
  ]
}

/**
 * The JSON of `body`, with each top-level array serialized in slices. As one string, a large body
 * would stay on the heap until the client had read it, at two bytes a character if any is not Latin-1.
 */
function* encodeJson(body: object): Generator<string> {
  yield '{'
  const entries = Object.entries(body).filter(([, value]) => value !== undefined)
  for (const [index, [name, value]] of entries.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(name)}:`
    if (!Array.isArray(value) || value.length <= JSON_SLICE_LENGTH) {
      yield JSON.stringify(value)
      continue
    }
    for (let start = 0; start < value.length; start += JSON_SLICE_LENGTH) {
      yield start === 0 ? '[' : ','
      yield JSON.stringify(value.slice(start, start + JSON_SLICE_LENGTH)).slice(1, -1)
    }
    yield ']'
  }
  yield '}'
}

export function createBufferedResponse(
  status: number,
  file: FileDescription,
  buffers: Uint8Array[],
  extraHeaders: HeaderList,
): ApiResponse {
  const length = buffers.reduce((total, buffer) => total + buffer.length, 0)
  const headers = [...createFileHeaders(file), 'Content-Length', String(length), ...extraHeaders]
  return { status, headers, body: buffers }
}

/** `isLarge` says that `body` is an object of any size. */
export function createBodyResponse(
  { status, body }: OperationResult,
  headers: HeaderList,
  isLarge: boolean,
): ApiResponse {
  if (body === undefined) return { status, headers }
  if (!isLarge) return createJsonResponse(status, body, headers)
  const buffers = Array.from(encodeJson(body as object), (text) => Buffer.from(text))
  return createBufferedResponse(
    status,
    { type: 'application/json; charset=utf-8' },
    buffers,
    headers,
  )
}

export function createRejectionResponse(
  error: SurehopError | HttpError,
  headers: HeaderList,
): HttpResponse {
  const retryAfterMs = error instanceof SurehopError ? error.retryAfterMs : undefined
  return createProblemResponse(toProblemDetails(error), headers, retryAfterMs)
}
