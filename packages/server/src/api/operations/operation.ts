import type { Actor, Scope, Shortener } from '@surehop/core'
import { z } from 'zod'
import type { ApiRequest } from '../api-request.ts'

export type WorkloadName = 'link' | 'query' | 'export' | 'import' | 'bulk'

/** The authenticated identity of a request. */
export interface Caller {
  owner: string
  admin: boolean
  scopes: readonly Scope[]
  /** The client's network, set only if the request has no API key. */
  anonymousClient?: string
}

export interface RequestContext {
  links: Shortener
  caller: Caller
  request: ApiRequest
  /** The path's parameters, decoded. */
  params: Record<string, string>
  /** Parsed JSON, not yet validated: the library does that. */
  body: unknown
  /** The query parameters. Duplicate and unknown names have been rejected. */
  query: Record<string, string>
}

export interface OperationResult {
  status: number
  body?: unknown
  /** Replaces the JSON `body`. `name` makes it a download. An iterable must yield at least once. */
  file?: { type: string; name?: string; content: string | Buffer | AsyncIterable<string> }
}

/** One endpoint. The router and the OpenAPI document are both generated from these. */
export interface Operation {
  id: string
  method: 'get' | 'post' | 'put' | 'patch' | 'delete'
  /** With parameters written as `{name}`. */
  path: string
  summary: string
  /** The required scope. If undefined, any valid key is authorized. */
  scope?: Scope
  /** The body is a file, which `handle` reads from the request. */
  upload?: boolean
  /** Open to callers without a key, where the server allows that. */
  anonymous?: boolean
  /** Honours the Idempotency-Key header. */
  idempotent?: boolean
  /** Limits the concurrency of an operation that can take much memory or CPU time. */
  workload?: WorkloadName
  query?: z.ZodObject
  body?: { name: string; schema: z.ZodType; maxBytes?: number; maxValues?: number }
  /** By success status: the description, and the schema or media types of the body. */
  responses: Record<
    number,
    { description: string; name?: string; schema?: z.ZodType; types?: string[] }
  >
  handle(context: RequestContext): Promise<OperationResult>
}

export function toActor({ owner, admin }: Caller): Actor {
  return { owner, admin }
}

export const domainQuerySchema = z.strictObject({
  domain: z.string().optional().describe("The link's domain, if it is not the default one."),
})

export function getLinkReference({ params, query }: RequestContext): {
  code: string
  domain: string | undefined
} {
  return { code: params.code as string, domain: query.domain }
}
