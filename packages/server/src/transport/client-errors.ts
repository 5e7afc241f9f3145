import type { IncomingMessage, Server } from 'node:http'
import type { Duplex } from 'node:stream'
import { createProblem, PROBLEM_TYPE, type Problem } from '@surehop/core/runtime/problems.ts'

const REQUEST_TIMEOUT_CODE = 'ERR_HTTP_REQUEST_TIMEOUT'

const uploads = new WeakMap<Duplex, IncomingMessage>()

/** Exempts `req` from the request timeout. The inactivity timeout still applies. */
export function allowSlowUpload(req: IncomingMessage): void {
  uploads.set(req.socket, req)
}

/** Whether `socket` is receiving a body for which `allowSlowUpload` was called. */
export function isUploading(socket: Duplex): boolean {
  return uploads.get(socket)?.complete === false
}

function toClientProblem({ code, message }: NodeJS.ErrnoException): Problem {
  if (code === REQUEST_TIMEOUT_CODE)
    return createProblem('request-timeout', 'The request took too long to arrive.')
  if (code === 'HPE_HEADER_OVERFLOW') {
    return createProblem(
      'headers-too-large',
      'The path and the headers are too long, or there are too many headers.',
    )
  }
  return createProblem('invalid-request', `The request is not valid HTTP. ${message}.`)
}

function serializeProblemResponse(problem: Problem): string {
  const body = JSON.stringify(problem)
  return [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
    '',
    body,
  ].join('\r\n')
}

export function closeWithProblem(socket: Duplex, details: Problem): void {
  if (socket.writable) socket.write(serializeProblemResponse(details))
  socket.destroy()
}

/** Responds to Node's parse errors and timeouts, for which there is no response object. */
export function handleClientErrors(server: Server): void {
  server.on('clientError', (error: NodeJS.ErrnoException, socket) => {
    // Node's `requestTimeout` is server-wide, so an upload can only be exempted here.
    if (error.code === REQUEST_TIMEOUT_CODE && isUploading(socket)) return
    closeWithProblem(socket, toClientProblem(error))
  })
}
