import { SurehopError } from '@surehop/core'
import { systemClock } from '@surehop/core/runtime/clock.ts'
import { callStore } from '@surehop/core/runtime/timeout.ts'
import type { Redis } from 'ioredis'
import {
  getReconnectDelay,
  type Route,
  SOCKET_OPTIONS,
  SOCKET_TIMEOUT_MS,
  waitForFirstConnect,
} from './route.ts'

/** A reconnection fails the reads that it overlaps, which a replica could still serve. */
const MIN_RECONNECT_INTERVAL_MS = 1_000

export const SINGLE_OPTIONS = {
  ...SOCKET_OPTIONS,
  enableOfflineQueue: false,
  maxLoadingRetryTime: 200,
  retryStrategy: getReconnectDelay,
}

/** One Redis. A client that is not `owned` is the caller's, and is neither changed nor closed. */
export class SingleRoute implements Route {
  readonly client: Redis
  readonly clustered = false
  readonly #owned: boolean
  #lastError: unknown
  #nextReconnectAt = 0

  constructor(client: Redis, owned: boolean) {
    this.client = client
    this.#owned = owned
    if (!owned) return
    let wrongDatabase = false
    client.on('error', (error) => {
      if (wrongDatabase) return
      this.#lastError = error
      // ioredis would carry on in database 0.
      wrongDatabase = Object(error).command?.name === 'select' && error.name === 'ReplyError'
      if (wrongDatabase) client.disconnect()
    })
    client.on('ready', () => {
      this.#lastError = undefined
      client.stream.unref()
    })
  }

  async open(): Promise<unknown> {
    await waitForFirstConnect(this.client)
    if (this.client.status !== 'ready') return this.#getConnectionError()
    if (!(await this.#isClusterNode())) return undefined
    return new SurehopError(
      'invalid-option',
      'This Redis is a node of a cluster. Use a redis+cluster:// URL, or an ioredis Cluster.',
    )
  }

  getMaster(): Redis {
    if (this.client.status !== 'ready') throw this.#getConnectionError()
    return this.client
  }

  getMasters(): Redis[] {
    return [this.client]
  }

  /** A demoted master keeps its connections open. Only a new one resolves the address again. */
  refresh(): void {
    if (!this.#owned || this.client.status !== 'ready') return
    if (performance.now() < this.#nextReconnectAt) return
    this.#nextReconnectAt = performance.now() + MIN_RECONNECT_INTERVAL_MS
    this.client.disconnect(true)
  }

  duplicate(): Route {
    return new SingleRoute(this.client.duplicate(SINGLE_OPTIONS), true)
  }

  close(): void {
    if (this.#owned) this.client.disconnect()
  }

  #isClusterNode(): Promise<boolean> {
    return callStore(systemClock, SOCKET_TIMEOUT_MS, () => this.client.info('cluster')).then(
      (info) => info.includes('cluster_enabled:1'),
      () => false,
    )
  }

  #getConnectionError(): unknown {
    return this.#lastError ?? new Error('Redis is not connected.')
  }
}
