import { SurehopError } from '@surehop/core'
import type { Cluster, ClusterOptions, Redis } from 'ioredis'
import { getClusterSlot } from './keyspace.ts'
import {
  getAddress,
  getReconnectDelay,
  type Route,
  SOCKET_OPTIONS,
  waitForFirstConnect,
} from './route.ts'
import { addServername } from './tls.ts'

const MIN_REFRESH_INTERVAL_MS = 250

export const CLUSTER_OPTIONS = {
  lazyConnect: true,
  scaleReads: 'master',
  enableAutoPipelining: false,
  shardedSubscribers: false,
  // Otherwise ioredis sends a command again when its connection closes, though it may have run.
  retryDelayOnFailover: 0,
  retryDelayOnClusterDown: 0,
  maxRedirections: 4,
  // `getMaster` throws for a failed node, so a command only waits for the first connection.
  enableOfflineQueue: true,
  // A cluster that lacks a master can still serve the rest.
  enableReadyCheck: false,
  clusterRetryStrategy: getReconnectDelay,
  clusterNodeRetryStrategy: getReconnectDelay,
  // A node that is loading its data then rejects commands, and they do not queue.
  redisOptions: { ...SOCKET_OPTIONS, enableReadyCheck: false },
} satisfies ClusterOptions

/**
 * Leaves TRYAGAIN to `Resharding`. ioredis would try a random node, whose MOVED reply makes it
 * reload the slots, and each reload disconnects from a new master that is still importing its first
 * slot.
 */
function propagateTryAgain(client: Cluster): void {
  const handleError = client.handleError.bind(client)
  client.handleError = (error, ttl, handlers) => {
    if (error.message.startsWith('TRYAGAIN')) handlers.defaults()
    else handleError(error, ttl, handlers)
  }
}

/**
 * A Redis Cluster, through an owned client. ioredis maintains the slot map and follows
 * redirections.
 */
export class ClusterRoute implements Route {
  readonly client: Cluster
  readonly clustered = true
  readonly #nodes = new Map<string, Redis>()
  /** The nodes whose connection has failed and is not back yet. */
  readonly #failures = new WeakMap<Redis, Error>()
  #lastError: Error | undefined
  #nextRefreshAt = 0

  /** The caller's addresses and credentials, without the retries that would repeat a write. */
  static fromClient(callerClient: Cluster): ClusterRoute {
    return new ClusterRoute(callerClient.duplicate([], CLUSTER_OPTIONS))
  }

  constructor(client: Cluster) {
    this.client = client
    propagateTryAgain(client)
    client.on('+node', (node: Redis) => this.#watch(node))
    client.on('error', (error) => {
      this.#lastError = Object(error).lastNodeError ?? error
    })
  }

  async open(): Promise<unknown> {
    await waitForFirstConnect(this.client)
    if (this.client.status !== 'ready') return this.#getConnectionError()
    await Promise.all(this.getMasters().map(waitForFirstConnect))
    return undefined
  }

  getMaster(key: string): Redis {
    if (this.client.status !== 'ready') throw this.#getConnectionError()
    const slot = getClusterSlot(key)
    const node = this.#nodes.get(this.client.slots[slot]?.[0] ?? '')
    const failure = node && this.#failures.get(node)
    if (node && !failure) return node
    this.refresh()
    throw failure ?? new Error(`No master of the cluster serves slot ${slot}.`)
  }

  getMasters(): Redis[] {
    return this.client.nodes('master')
  }

  refresh(): void {
    if (this.client.status !== 'ready' || performance.now() < this.#nextRefreshAt) return
    this.#nextRefreshAt = Infinity
    this.client.refreshSlotsCache((error) => {
      this.#nextRefreshAt = performance.now() + MIN_REFRESH_INTERVAL_MS
      // Every node may have a new address, which only the seeds can lead to.
      const allFailed = this.getMasters().every((node) => this.#failures.has(node))
      if (error && allFailed && this.client.status === 'ready') this.client.disconnect(true)
    })
  }

  duplicate(): Route {
    return ClusterRoute.fromClient(this.client)
  }

  close(): void {
    this.client.disconnect()
  }

  #watch(node: Redis): void {
    const address = getAddress(node)
    this.#nodes.set(address, node)
    // ioredis has one `tls` for all nodes, and each needs its own SNI. The node is not connected yet.
    const { tls, host } = node.options
    if (typeof tls === 'object') node.options.tls = addServername(tls, host)
    node.on('error', (error) => this.#failures.set(node, error))
    node.on('close', () => {
      if (!this.#failures.has(node))
        this.#failures.set(node, new Error(`${address} closed the connection.`))
    })
    // A replica may have been promoted, and the failed master cannot send MOVED.
    node.on('reconnecting', () => this.refresh())
    node.on('ready', () => {
      this.#failures.delete(node)
      node.stream.unref()
    })
    node.on('end', () => {
      if (this.#nodes.get(address) === node) this.#nodes.delete(address)
    })
    // ioredis drops this promise, so a node that died during a migration would end the process.
    const asking = node.asking.bind(node)
    node.asking = () => asking().catch(() => 'OK')
  }

  #getConnectionError(): Error {
    if (this.#lastError?.message.includes('cluster support disabled')) {
      const message = 'This Redis is not a cluster. Use a redis:// URL, or a plain ioredis client.'
      return new SurehopError('invalid-option', message)
    }
    if (this.#lastError?.name === 'ReplyError') return this.#lastError
    // ioredis does not pass on why a seed could not be reached.
    return new Error('No cluster node is reachable. Check the addresses, and any certificates.')
  }
}
