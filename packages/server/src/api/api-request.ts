import type { RequestHeaders } from '@surehop/core/runtime/http-response.ts'

/** The bytes of a body, or the value that a host app has already parsed from them. */
export type RequestBody = Uint8Array | { parsedValue: unknown }

/** The `reason` of every request's signal, and the error of an upload whose connection closed. */
export const RESPONSE_CLOSED: Error = new Error(
  'The response has been sent, or its connection has closed.',
)

/** An HTTP request, as any transport can supply it. */
export interface ApiRequest {
  method: string
  /** The path and query, without the path at which the API is mounted. */
  target: string
  headers: RequestHeaders
  getClientAddress(): string | undefined
  /** Decompresses the body. Throws an `HttpError` if it is over `maxBytes` or cannot be read. */
  readBody(maxBytes: number): Promise<RequestBody>
  /** For a body of any size, which may take any time. */
  streamBody(): AsyncIterable<Uint8Array>
  /** Aborts with `RESPONSE_CLOSED`. From the first call on, a connection that stalls is closed. */
  getSignal(): AbortSignal
}
