import { readFileSync } from 'node:fs'
import type { RequestListener, Server } from 'node:http'
import type { Socket } from 'node:net'
import { getHeapStatistics } from 'node:v8'
import type { Log } from '../logging/log.ts'
import { sortForEviction } from './eviction-order.ts'
import { TrackedConnection } from './tracked-connection.ts'

const MAX_CONNECTIONS = 50_000
/** For the store's files and sockets, threads, webhooks, and modules that load on first use. */
const RESERVED_FILES = 256
/**
 * Unfinished headers take up to about 35 KB of heap, and all connections can send them between two
 * samples. This limit on connections keeps that case under half of the heap.
 */
const HEAP_BYTES_PER_CONNECTION = 80 * 1024
const MAX_BUFFERED_BYTES = 128 * 1024 * 1024
const SAMPLE_INTERVAL_MS = 250
/** An eviction sorts all connections, so it frees a batch: down to this fraction of the limit. */
const EVICTION_TARGET = 0.9
/** Relative to an idle connection, of which a proxy legitimately holds many. */
const UNFINISHED_WEIGHT = 16
const WARNING_INTERVAL_MS = 1_000

interface Connections {
  /** Wraps the server's listener, so that an eviction knows which requests are in progress. */
  trackRequests(listener: RequestListener): RequestListener
  /** Closes those that are between requests, or have not begun their first. */
  closeIdle(): void
}

/** Only Linux reports it. */
function getOpenFileLimit(): number {
  try {
    const limits = readFileSync('/proc/self/limits', 'utf8')
    return Number(/^Max open files +(\d+)/m.exec(limits)?.[1] ?? Infinity)
  } catch {
    return Infinity
  }
}

function getLimits(): { maxConnections: number; maxBufferedBytes: number } {
  const fileLimit = getOpenFileLimit()
  const heapBytes = getHeapStatistics().heap_size_limit
  return {
    maxConnections: Math.min(
      MAX_CONNECTIONS,
      fileLimit - Math.min(RESERVED_FILES, Math.ceil(fileLimit / 2)),
      Math.floor(heapBytes / HEAP_BYTES_PER_CONNECTION),
    ),
    maxBufferedBytes: Math.min(MAX_BUFFERED_BYTES, Math.floor(heapBytes / 4)),
  }
}

/**
 * Limits the number of connections and the bytes buffered for unfinished requests. At either limit
 * it evicts existing connections and still accepts new ones, so that no client can lock out others.
 */
export function limitConnections(server: Server, log: Log): Connections {
  const { maxConnections, maxBufferedBytes } = getLimits()
  const connections = new Map<Socket, TrackedConnection>()
  let warnedAt = -Infinity

  /** Returns the total of `bufferedBytes`. */
  function sampleConnections(): number {
    const now = performance.now()
    let totalBytes = 0
    for (const connection of connections.values()) {
      connection.sample(now)
      totalBytes += connection.bufferedBytes
    }
    return totalBytes
  }

  function evictConnection(connection: TrackedConnection, message: string, limit: number): void {
    if (performance.now() - warnedAt >= WARNING_INTERVAL_MS) {
      warnedAt = performance.now()
      log.warn({ limit, network: connection.network, state: connection.state }, message)
    }
    connections.delete(connection.socket)
    connection.evict()
  }

  function enforceConnectionLimit(): void {
    if (connections.size < maxConnections) return
    sampleConnections()
    const candidates = sortForEviction(connections.values(), ({ state }) =>
      state === 'unfinished' ? UNFINISHED_WEIGHT : 1,
    )
    const message = 'Too many connections. Closing the oldest of the networks that have the most.'
    for (const connection of candidates) {
      if (connections.size <= maxConnections * EVICTION_TARGET) break
      evictConnection(connection, message, maxConnections)
    }
  }

  function enforceByteLimit(): void {
    let totalBytes = sampleConnections()
    if (totalBytes <= maxBufferedBytes) return
    const candidates = sortForEviction(connections.values(), ({ bufferedBytes }) => bufferedBytes)
    const message =
      'Too many bytes in unfinished requests. Closing the oldest of the networks that have the most.'
    for (const connection of candidates) {
      if (totalBytes <= maxBufferedBytes * EVICTION_TARGET) break
      totalBytes -= connection.bufferedBytes
      evictConnection(connection, message, maxBufferedBytes)
    }
  }

  server.on('connection', (socket) => {
    enforceConnectionLimit()
    connections.set(socket, new TrackedConnection(socket))
    socket.on('close', () => connections.delete(socket))
  })
  const sampleTimer = setInterval(enforceByteLimit, SAMPLE_INTERVAL_MS).unref()
  server.on('close', () => clearInterval(sampleTimer))

  return {
    trackRequests: (listener) => (req, res) => {
      const { socket } = req
      const isQueued = res.socket === null
      listener(req, res)
      // A redirect from the cache has been written by now, and needs no tracking.
      if (isQueued || !res.writableEnded) connections.get(socket)?.trackRequest(req, res)
    },
    closeIdle() {
      server.closeIdleConnections()
      // Node counts a connection as busy until its first request, and browsers open spare ones.
      for (const socket of connections.keys()) {
        if (socket.bytesRead === 0) socket.destroy()
      }
    },
  }
}
