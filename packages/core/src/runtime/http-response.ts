/** Alternating names and values, which is the form that Node writes fastest. */
export type HeaderList = readonly string[]

/** By lower-case name. */
export type RequestHeaders = Readonly<Record<string, string | string[] | undefined>>

/** A response that any transport can send. Its headers include the body's length. */
export interface HttpResponse {
  status: number
  headers: HeaderList
  body?: string | Uint8Array
}

export function createResponse(
  status: number,
  contentType: string,
  body: string,
  extraHeaders: HeaderList = [],
): HttpResponse {
  const headers = [
    ...['Content-Type', contentType],
    ...['Content-Length', String(Buffer.byteLength(body))],
    ...['Cache-Control', 'no-store'],
    ...['X-Content-Type-Options', 'nosniff'],
    ...extraHeaders,
  ]
  return { status, headers, body }
}

export function createJsonResponse(
  status: number,
  value: unknown,
  extraHeaders?: HeaderList,
): HttpResponse {
  const contentType = 'application/json; charset=utf-8'
  return createResponse(status, contentType, JSON.stringify(value), extraHeaders)
}
