import { type IncomingMessage, maxHeaderSize, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { createProblem } from '@surehop/core/runtime/problems.ts'
import { getNetwork } from '../api/client-network.ts'
import { closeWithProblem, isUploading } from './client-errors.ts'
import type { EvictionCandidate } from './eviction-order.ts'

/** The read that delivered the headers, which may also hold the start of the body. */
const FIRST_READ_BYTES = 64 * 1024
/** The largest body that the API buffers. A few compressed bytes can inflate to that size. */
const MAX_INFLATED_BYTES = 8 * 1024 * 1024
/** An estimate for the objects of a pipelined request and its response. */
const QUEUED_RESPONSE_BYTES = 8 * 1024

const EVICTED = createProblem(
  'overloaded',
  'The server has too many unfinished requests, and closed this one.',
)

/**
 * Estimates a connection's state and memory from the socket's byte counters. Node reports nothing
 * about partly received headers, and a `data` listener would slow down the parser.
 */
export class TrackedConnection implements EvictionCandidate {
  readonly socket: Socket
  state: EvictionCandidate['state'] = 'unfinished'
  progressAt = performance.now()
  bufferedBytes = 0
  #network: string | undefined
  #bytesRead = 0
  #bytesWritten = 0
  /** An offset in the input before which every request has had its response. */
  #respondedOffset = 0
  #openResponseCount = 0
  #lastRequest: IncomingMessage | undefined
  #bodyOffset = 0

  constructor(socket: Socket) {
    this.socket = socket
  }

  /** Computed on first use, because only an eviction needs it. */
  get network(): string {
    this.#network ??= getNetwork(this.socket.remoteAddress)
    return this.#network
  }

  /** For a request whose response is pending, or is queued behind another. */
  trackRequest(req: IncomingMessage, res: ServerResponse): void {
    this.#openResponseCount++
    this.#lastRequest = req
    this.#bodyOffset = this.socket.bytesRead
    res.on('finish', () => {
      if (--this.#openResponseCount === 0) this.#lastRequest = undefined
    })
  }

  /** Updates `state`, `progressAt` and `bufferedBytes`. */
  sample(now: number): void {
    const { bytesRead, bytesWritten, writableLength } = this.socket
    const hasWritten = bytesWritten !== this.#bytesWritten
    const state = this.#getState(hasWritten, bytesRead !== this.#bytesRead)
    if (hasWritten || state !== this.state) this.progressAt = now
    // The bytes read since the previous sample may include the start of the next request.
    if (hasWritten) this.#respondedOffset = this.#bytesRead
    this.state = state
    this.#bytesRead = bytesRead
    this.#bytesWritten = bytesWritten

    const headerBytes = Math.min(bytesRead - this.#respondedOffset, maxHeaderSize)
    const queuedBytes = Math.max(0, this.#openResponseCount - 1) * QUEUED_RESPONSE_BYTES
    this.bufferedBytes =
      state === 'processing' ? 0 : headerBytes + this.#getBodyBytes() + queuedBytes + writableLength
  }

  /** Closes the connection, with a 429 if that cannot be mistaken for part of another response. */
  evict(): void {
    const { socket } = this
    const isReceiving = socket.bytesWritten === 0 ? socket.bytesRead > 0 : this.#isReceivingBody()
    if (isReceiving && this.#openResponseCount <= 1) closeWithProblem(socket, EVICTED)
    else socket.destroy()
  }

  #getState(hasWritten: boolean, hasRead: boolean): EvictionCandidate['state'] {
    if (isUploading(this.socket)) return 'processing'
    const isBacklogged = this.socket.writableLength > 0 || this.#openResponseCount > 1
    if (isBacklogged || this.#isReceivingBody()) return 'unfinished'
    if (this.#lastRequest) return 'processing'
    if (hasWritten || this.state === 'processing') return 'idle'
    return hasRead ? 'unfinished' : this.state
  }

  #isReceivingBody(): boolean {
    return this.#lastRequest?.complete === false
  }

  #getBodyBytes(): number {
    if (!this.#isReceivingBody()) return 0
    if (this.#lastRequest?.headers['content-encoding']) return MAX_INFLATED_BYTES
    return FIRST_READ_BYTES + this.#bytesRead - this.#bodyOffset
  }
}
