import autocannon from 'autocannon'
import { LatencyHistogram, type Sample } from '../sample.ts'

export interface HttpResponse {
  status: number
  /** Alternating names and values. */
  headers: string[]
  body: string
}

/** Builds requests and checks their responses. `index` counts requests across all rounds. */
export interface Workload {
  /** Returns one complete HTTP request, in ASCII. */
  buildRequest(index: number): string
  isCorrect(index: number, response: HttpResponse): boolean
  /** Whether to record this request's latency. Defaults to true. */
  isTimed?(index: number): boolean
  /** The first round continues until it has sent at least this many requests. */
  warmUpRequests?: number
}

export interface LoadOptions {
  connections: number
  /**
   * Schedules requests at this rate, and measures latency from the scheduled time, so that a stall
   * counts against the requests it delayed. Without it, each connection sends its next request
   * after the previous response.
   */
  perSecond?: number
}

/** The members of autocannon's client that we use beyond its documented options. */
interface AutocannonClient {
  _doRequest(): void
  getRequestBuffer(): string
  destroy(): void
  on(event: 'headers', listener: (head: { shouldKeepAlive: boolean }) => void): void
  on(event: 'connError', listener: (error: Error) => void): void
  requestIterator: {
    recordBody(request: unknown, status: number, body: string, headers: string[]): void
  }
}

interface Connection {
  /** `scheduledAt` is undefined if the request's latency is not recorded. */
  send(index: number, scheduledAt: number | undefined): void
  close(): void
}

/** Long enough for the connections to open. */
const CONNECT_DELAY_MS = 50
const MAX_ROUND_SECONDS = 3_600

/**
 * Sends requests for `seconds`, then waits for the remaining responses, so that the request count
 * is exact. We build and schedule each request ourselves: autocannon's request builder costs more
 * than the floor takes to respond, and its rate limit sends in bursts.
 */
export async function runHttpLoad(
  url: string,
  workload: Workload,
  { connections, perSecond }: LoadOptions,
  firstIndex: number,
  seconds: number,
): Promise<Sample> {
  const idleConnections = new Set<Connection>()
  const latencies = new LatencyHistogram()
  let nextIndex = firstIndex
  let wrongCount = 0
  let startedAt = Infinity
  let endedAt = 0
  let failureReason = 'the connection was closed, or timed out after 10 s'

  function isRoundOver(now: number): boolean {
    if (nextIndex < (workload.warmUpRequests ?? 0) || nextIndex === firstIndex) return false
    return perSecond
      ? nextIndex - firstIndex >= perSecond * seconds
      : now - startedAt >= seconds * 1_000
  }

  /**
   * Returns false if the next request is not due yet. Closes `connection` when the round is over.
   */
  function trySendNext(connection: Connection, now: number): boolean {
    const scheduledAt = perSecond ? startedAt + ((nextIndex - firstIndex) * 1_000) / perSecond : now
    if (isRoundOver(now)) {
      connection.close()
      return true
    }
    if (now < startedAt || now < scheduledAt) return false
    const isTimed = workload.isTimed?.(nextIndex) ?? true
    connection.send(nextIndex, isTimed ? scheduledAt : undefined)
    return true
  }

  function setupClient(rawClient: unknown): void {
    const client = rawClient as AutocannonClient
    const doRequest = client._doRequest.bind(client)
    let requestIndex = 0
    let latencyStart: number | undefined
    const connection: Connection = {
      send(index, scheduledAt) {
        requestIndex = index
        latencyStart = scheduledAt
        nextIndex++
        doRequest()
      },
      close: () => client.destroy(),
    }
    client.getRequestBuffer = () => workload.buildRequest(requestIndex)
    client.requestIterator.recordBody = (_request, status, body, headers) => {
      endedAt = performance.now()
      if (latencyStart !== undefined) latencies.record(endedAt - latencyStart)
      if (!workload.isCorrect(requestIndex, { status, headers, body })) wrongCount++
    }
    let closing = false
    client.on('headers', ({ shouldKeepAlive }) => {
      closing = !shouldKeepAlive
    })
    client.on('connError', (error) => {
      failureReason = error.message
    })
    client._doRequest = () => {
      // autocannon calls `_doRequest` again after it has reconnected.
      if (closing) {
        closing = false
        return
      }
      if (!trySendNext(connection, performance.now())) idleConnections.add(connection)
      else if (idleConnections.size > 0) idleConnections.delete(connection)
    }
  }

  function sendDueRequests(): void {
    const now = performance.now()
    for (const connection of idleConnections) {
      if (!trySendNext(connection, now)) return
      idleConnections.delete(connection)
    }
  }

  let initialUtilization = performance.eventLoopUtilization()
  let sendTimer: NodeJS.Timeout | undefined
  const options = { url, connections, duration: MAX_ROUND_SECONDS, sampleInt: 20, setupClient }
  const completion = autocannon(options)
  setTimeout(() => {
    initialUtilization = performance.eventLoopUtilization()
    startedAt = performance.now()
    sendTimer = setInterval(sendDueRequests, perSecond ? 1 : 100)
    sendDueRequests()
  }, CONNECT_DELAY_MS)
  const { requests } = await completion
  clearInterval(sendTimer)

  const unansweredCount = nextIndex - firstIndex - requests.total
  if (unansweredCount > 0) {
    throw new Error(
      `${unansweredCount} of ${nextIndex - firstIndex} requests got no response: ${failureReason}`,
    )
  }
  return {
    operations: nextIndex - firstIndex,
    seconds: (endedAt - startedAt) / 1_000,
    wrong: wrongCount,
    latencies,
    generatorUtilization: performance.eventLoopUtilization(initialUtilization).utilization,
  }
}
