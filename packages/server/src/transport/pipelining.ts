import type { RequestListener } from 'node:http'
import type { Socket } from 'node:net'
import { createProblem } from '@surehop/core/runtime/problems.ts'
import { sendProblem } from './node-response.ts'

const MAX_PIPELINED_REQUESTS = 100

const PIPELINE_FULL = createProblem(
  'overloaded',
  `${MAX_PIPELINED_REQUESTS} pipelined requests are already waiting on this connection.`,
)

/**
 * Node stops reading a connection when unsent responses accumulate, but not while its requests wait
 * for the store, so the queue would be unbounded. Rejecting requests over `MAX_PIPELINED_REQUESTS`
 * produces responses, which triggers that backpressure.
 */
export function limitPipelining(listener: RequestListener): RequestListener {
  const pendingCounts = new WeakMap<Socket, number>()

  function adjustPendingCount(socket: Socket, delta: number): void {
    pendingCounts.set(socket, (pendingCounts.get(socket) ?? 0) + delta)
  }

  return (req, res) => {
    // A response is given the socket once those before it have been sent.
    if (res.socket !== null) return listener(req, res)
    const { socket } = req
    if (pendingCounts.get(socket) === MAX_PIPELINED_REQUESTS) return sendProblem(res, PIPELINE_FULL)
    listener(req, res)
    if (res.writableEnded) return
    adjustPendingCount(socket, 1)
    res.on('finish', () => adjustPendingCount(socket, -1))
  }
}
