import type { ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { RESPONSE_CLOSED } from '../api/api-request.ts'

const controllersBySocket = new WeakMap<Socket, Set<AbortController>>()

/** A pipelined response that has not been assigned its socket gets no `close` event of its own. */
function watchSocket(socket: Socket): Set<AbortController> {
  const controllers = new Set<AbortController>()
  socket.once('close', () => {
    for (const controller of controllers) controller.abort(RESPONSE_CLOSED)
  })
  return controllers
}

/** Aborts when the operating system has accepted all of `res`, or its connection has closed. */
export function createResponseSignal(res: ServerResponse): AbortSignal {
  const { socket } = res.req
  if (socket.destroyed) return AbortSignal.abort(RESPONSE_CLOSED)
  const controller = new AbortController()
  const controllers = controllersBySocket.getOrInsertComputed(socket, watchSocket).add(controller)
  res.once('close', () => {
    controllers.delete(controller)
    controller.abort(RESPONSE_CLOSED)
  })
  return controller.signal
}
