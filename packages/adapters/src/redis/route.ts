import type { EventEmitter } from 'node:events'
import type { Cluster, Redis } from 'ioredis'

/** The connections to one Redis, or to the masters of a cluster. */
export interface Route {
  readonly client: Redis | Cluster
  readonly clustered: boolean
  /** Waits for the first attempt to connect, and returns why it failed, if it did. */
  open(): Promise<unknown>
  /** Throws while the master of `key` is unavailable, so that no command is queued for it. */
  getMaster(key: string): Redis
  getMasters(): Redis[]
  /** Looks for the masters again: a cluster reloads its slots, and a single Redis reconnects. */
  refresh(): void
  /** The same servers, over connections of its own. */
  duplicate(): Route
  close(): void
}

/** A connection with pending replies that receives no data for this long is replaced. */
export const SOCKET_TIMEOUT_MS = 5_000

/**
 * Options for every owned connection. A command that was queued for a reconnection, or resent after
 * one, would execute long after its caller received an error.
 */
export const SOCKET_OPTIONS = {
  lazyConnect: true,
  protocol: 2,
  replyMapping: 'legacy',
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 2_000,
  socketTimeout: SOCKET_TIMEOUT_MS,
} as const

export function getAddress({ options }: Redis): string {
  return `${options.host}:${options.port}`
}

export function getReconnectDelay(attempt: number): number {
  return Math.min(20 * attempt, 100)
}

export async function waitForFirstConnect(client: Redis | Cluster): Promise<void> {
  if (client.status === 'ready') return
  if (client.status === 'wait') client.connect().catch(() => {})
  const events: EventEmitter = client
  await new Promise<void>((resolve) => {
    const onSettled = (): void => {
      clearTimeout(timer)
      events.off('ready', onSettled).off('close', onSettled)
      resolve()
    }
    const timer = setTimeout(onSettled, SOCKET_TIMEOUT_MS)
    events.on('ready', onSettled).on('close', onSettled)
  })
}
