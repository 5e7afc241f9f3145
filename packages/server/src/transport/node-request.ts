import type { IncomingMessage, ServerResponse } from 'node:http'
import { HttpError } from '@surehop/core/runtime/problems.ts'
import express from 'express'
import { type ApiRequest, RESPONSE_CLOSED, type RequestBody } from '../api/api-request.ts'
import { allowSlowUpload } from './client-errors.ts'
import { INACTIVITY_TIMEOUT_MS } from './http-server.ts'
import { createResponseSignal } from './response-signal.ts'

/** A client that is configured with a proxy begins the target with the origin. */
const ORIGIN = /^https?:\/\/[^/]*/

/** By their size limit. */
const rawBodyParsers = new Map<number, ReturnType<typeof express.raw>>()

function toBodyError(error: Error & { status?: number }, maxBytes: number): HttpError {
  if (error.status === 413) {
    return new HttpError('too-large', `The body is over the limit of ${maxBytes / 1024} KiB.`)
  }
  if (error.status === 415) {
    return new HttpError('unsupported-media-type', `The body has an ${error.message}.`)
  }
  return new HttpError('invalid-request', `The body is not valid JSON: ${error.message}`)
}

export function stripOrigin(url = ''): string {
  return url.startsWith('/') ? url : url.replace(ORIGIN, '')
}

/** Adapts a request of `node:http` or Express to the API. */
export class NodeApiRequest<Message extends IncomingMessage = IncomingMessage>
  implements ApiRequest
{
  readonly method: string
  readonly target: string
  readonly headers: ApiRequest['headers']
  readonly req: Message & { body?: unknown }
  readonly #res: ServerResponse
  readonly #getAddress: ((req: Message) => string | undefined) | undefined
  #signal: AbortSignal | undefined

  constructor(
    req: Message,
    res: ServerResponse,
    target: string,
    getAddress?: (req: Message) => string | undefined,
  ) {
    this.method = req.method ?? 'GET'
    this.target = target
    this.headers = req.headers
    this.req = req
    this.#res = res
    this.#getAddress = getAddress
  }

  getClientAddress(): string | undefined {
    return this.#getAddress?.(this.req)
  }

  async readBody(maxBytes: number): Promise<RequestBody> {
    const parser = rawBodyParsers.getOrInsertComputed(maxBytes, () =>
      express.raw({ limit: maxBytes, type: () => true }),
    )
    const error = await new Promise((resolve) => parser(this.req, this.#res, resolve))
    if (error) throw toBodyError(error as Error, maxBytes)
    const { body } = this.req
    return Buffer.isBuffer(body) ? body : { parsedValue: body }
  }

  async *streamBody(): AsyncGenerator<Uint8Array> {
    allowSlowUpload(this.req)
    try {
      yield* this.req.iterator({ destroyOnReturn: false })
    } catch {
      throw RESPONSE_CLOSED
    } finally {
      // A client may not read the response until it has sent everything.
      this.req.resume()
    }
  }

  getSignal(): AbortSignal {
    if (this.#signal) return this.#signal
    // A host app has no such timeout by default, so a stalled client could hold a permit for ever.
    if (!this.req.socket.timeout) this.#res.setTimeout(INACTIVITY_TIMEOUT_MS)
    this.#signal = createResponseSignal(this.#res)
    return this.#signal
  }
}
