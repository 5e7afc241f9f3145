import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import type { RedirectResult } from '@surehop/core/redirect/redirect-handler.ts'
import type { HttpResponse } from '@surehop/core/runtime/http-response.ts'
import { createProblemResponse, type Problem } from '@surehop/core/runtime/problems.ts'
import type { ApiResponse } from '../api/api-response.ts'
import { createResponseSignal } from './response-signal.ts'

export function sendResponse(res: ServerResponse, { status, headers, body }: HttpResponse): void {
  res.writeHead(status, headers as string[])
  res.end(body)
}

export function sendProblem(res: ServerResponse, details: Problem): void {
  sendResponse(res, createProblemResponse(details))
}

/** Calls `next` if there is no response. */
export function sendRedirectResult(
  res: ServerResponse,
  result: RedirectResult,
  next: () => void,
): void {
  if (result === undefined) next()
  else if (!(result instanceof Promise)) sendResponse(res, result)
  // A host app may have responded meanwhile, such as after a timeout of its own.
  else result.then((response) => sendRedirectResult(res, response, next)).catch(() => res.destroy())
}

async function streamBody(res: ServerResponse, chunks: AsyncIterable<string>): Promise<void> {
  const signal = createResponseSignal(res)
  try {
    for await (const chunk of chunks) {
      signal.throwIfAborted()
      if (res.req.method === 'HEAD') break
      if (!res.write(Buffer.from(chunk))) await once(res, 'drain', { signal })
    }
    res.end()
  } catch {
    // A client can only tell an incomplete download from a whole one by its broken connection.
    res.destroy()
  }
}

export function sendApiResponse(res: ServerResponse, { status, headers, body }: ApiResponse): void {
  res.writeHead(status, headers as string[])
  if (Array.isArray(body)) {
    res.cork()
    for (const buffer of body) res.write(buffer)
    res.end()
  } else if (typeof body === 'object' && Symbol.asyncIterator in body) void streamBody(res, body)
  else res.end(body)
}
