import type { LinkId } from './types.ts'

/** Resolved from the bundle's URL, so that it is correct under any path prefix. */
export const API_URL: string = new URL('../api/v1', import.meta.url).href

export type Query = Record<string, string | number | boolean | null | undefined>

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  query?: Query
  /** A blob is sent as it is, and anything else as JSON. */
  body?: object
  signal?: AbortSignal
}

/** Both reject with an error whose message can be shown as it is. */
export interface Client {
  json<T>(path: string, options?: RequestOptions): Promise<T>
  blob(path: string, options?: RequestOptions): Promise<Blob>
}

export class ApiError extends Error {
  /** 0 if no response was received. */
  readonly status: number

  constructor(status: number, detail: string) {
    super(detail)
    this.status = status
  }
}

/** Returns the query string with its leading "?". Empty values are omitted. */
export function formatQueryString(query: Query = {}): string {
  const pairs = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) {
    if (value) pairs.set(name, String(value))
  }
  const text = pairs.toString()
  return text && `?${text}`
}

export function getLinkPath({ code, domain }: LinkId, suffix = '', query: Query = {}): string {
  return `/links/${encodeURIComponent(code)}${suffix}${formatQueryString({ domain, ...query })}`
}

async function toApiError(response: Response): Promise<ApiError> {
  // A proxy's error page is not a problem document.
  const problem = await response.json().catch(() => undefined)
  return new ApiError(
    response.status,
    problem?.detail ?? `The server responded with ${response.status}.`,
  )
}

function throwNetworkError(): never {
  throw new ApiError(0, 'The server cannot be reached. Check your connection and try again.')
}

export function createClient(key: string, onUnauthorized?: () => void): Client {
  async function sendRequest(
    path: string,
    { method, query, body, signal }: RequestOptions = {},
  ): Promise<Response> {
    const headers: Record<string, string> = { Authorization: `Bearer ${key}` }
    const isFile = body instanceof Blob
    if (body) headers['Content-Type'] = isFile ? 'application/octet-stream' : 'application/json'
    const response = await fetch(API_URL + path + formatQueryString(query), {
      method,
      headers,
      signal,
      body: isFile ? body : JSON.stringify(body),
    }).catch(throwNetworkError)
    if (response.status === 401) onUnauthorized?.()
    if (!response.ok) throw await toApiError(response)
    return response
  }

  return {
    async json(path, options) {
      const response = await sendRequest(path, options)
      return response.status === 204 ? undefined : response.json().catch(throwNetworkError)
    },
    async blob(path, options) {
      const response = await sendRequest(path, options)
      return response.blob().catch(throwNetworkError)
    },
  }
}
