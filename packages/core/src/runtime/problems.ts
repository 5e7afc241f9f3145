import { type ErrorCode, SurehopError } from './errors.ts'
import { createResponse, type HeaderList, type HttpResponse } from './http-response.ts'

const STATUS_BY_CODE = {
  'invalid-url': 400,
  'invalid-alias': 400,
  'blocked-url': 400,
  'check-unavailable': 503,
  'invalid-request': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'request-timeout': 408,
  'alias-taken': 409,
  gone: 410,
  'link-deleted': 410,
  'too-large': 413,
  'unsupported-media-type': 415,
  'wrong-role': 421,
  'idempotency-conflict': 422,
  'rate-limited': 429,
  overloaded: 429,
  'headers-too-large': 431,
  'internal-error': 500,
  'invalid-option': 500,
  'missing-driver': 500,
  'store-incompatible': 500,
  unsupported: 501,
  'codes-exhausted': 503,
  'store-unavailable': 503,
  closed: 503,
} satisfies Record<ErrorCode, number> & Record<string, number>

const TITLE_BY_STATUS: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  408: 'Request Timeout',
  409: 'Conflict',
  410: 'Gone',
  413: 'Payload Too Large',
  415: 'Unsupported Media Type',
  421: 'Misdirected Request',
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  431: 'Request Header Fields Too Large',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  503: 'Service Unavailable',
}

export const PROBLEM_TYPE = 'application/problem+json'

type ProblemCode = keyof typeof STATUS_BY_CODE
export const PROBLEM_CODES = Object.keys(STATUS_BY_CODE) as ProblemCode[]

/** RFC 9457. Its `type` is left at the default, and `code` tells problems apart. */
export interface Problem {
  title: string
  status: number
  code: ProblemCode
  detail: string
}

/** A rejection that only the HTTP layer produces. */
export class HttpError extends Error {
  readonly code: ProblemCode

  constructor(code: ProblemCode, detail: string) {
    super(detail)
    this.code = code
  }
}

export function createProblem(code: ProblemCode, detail: string): Problem {
  const status = STATUS_BY_CODE[code]
  return { title: TITLE_BY_STATUS[status] ?? 'Error', status, code, detail }
}

/** Whether `error` is an expected error, whose message is meant for the client. */
export function isRejection(error: unknown): error is SurehopError | HttpError {
  return error instanceof SurehopError || error instanceof HttpError
}

/** The text of an unexpected error is for the log, not for the client. */
export function toProblemDetails(error: unknown): Problem {
  if (isRejection(error)) return createProblem(error.code, error.message)
  return createProblem('internal-error', 'The server failed to handle this request.')
}

/** Empty unless the status asks the client to try again. */
export function getRetryHeaders({ status }: Problem, retryAfterMs = 1_000): HeaderList {
  if (status !== 429 && status !== 503) return []
  return ['Retry-After', String(Math.max(1, Math.ceil(retryAfterMs / 1_000)))]
}

export function createProblemResponse(
  details: Problem,
  extraHeaders: HeaderList = [],
  retryAfterMs?: number,
): HttpResponse {
  const headers = [...extraHeaders, ...getRetryHeaders(details, retryAfterMs)]
  return createResponse(details.status, PROBLEM_TYPE, JSON.stringify(details), headers)
}
