import type { Redis } from 'ioredis'
import type { Route } from './route.ts'
import type { Argument } from './script.ts'

const WAIT_TIMEOUT_MS = 1_000

/**
 * Writes that succeed only after enough replicas acknowledge them. WAIT blocks its connection, so
 * they use a separate one, and reads continue while a replica is unavailable.
 */
export class ReplicatedWrites {
  readonly route: Route
  readonly #replicas: number
  readonly #nextWait = new WeakMap<Redis, Promise<number>>()

  constructor(route: Route, replicas: number) {
    this.route = route
    this.#replicas = replicas
  }

  /** Follows no redirection, because the WAIT must go over the same socket as the write. */
  async call(key: string, command: string, args: Argument[]): Promise<unknown> {
    const master = this.route.getMaster(key)
    const [reply, ackCount] = await Promise.all([master.call(command, args), this.#wait(master)])
    if (ackCount >= this.#replicas) return reply
    throw new Error(`A write reached ${ackCount} of the ${this.#replicas} replicas that it needs.`)
  }

  /** The writes of one tick share a WAIT. No connection can be replaced within a tick. */
  #wait(master: Redis): Promise<number> {
    let wait = this.#nextWait.get(master)
    if (wait) return wait
    wait = new Promise((resolve) => process.nextTick(resolve)).then(() => {
      this.#nextWait.delete(master)
      return master.wait(this.#replicas, WAIT_TIMEOUT_MS)
    })
    this.#nextWait.set(master, wait)
    return wait
  }
}
