import type { Cache, Clock, Store } from '@surehop/core'
import { DOMAINS_KEY } from '@surehop/core/links/domains/domain-registry.ts'
import { createMemoryClicks } from '@surehop/core/storage/memory-clicks.ts'
import type { Gate } from '../gate.ts'

/** The state that the instances share. `writes` lists the ids of the writes so far, in order. */
export interface Backends {
  store: Store
  cache: Cache
  writes: Record<'store' | 'cache', string[]>
}

/**
 * One instance's connection to the backends. Each call awaits a gate before it takes effect, and
 * another before its reply is delivered.
 */
export class GatedConnection {
  readonly store: Store
  readonly cache: Cache
  readonly #name: string
  readonly #gate: Gate
  readonly #clock: Clock
  readonly #writes: Backends['writes']
  /** For each call that took effect, how many writes came before it. That decides its reply. */
  readonly #writesSeen: (number | undefined)[] = []
  #inputs = ''
  #isPollAtomic = false

  constructor(name: string, { store, cache, writes }: Backends, gate: Gate, clock: Clock) {
    this.#name = name
    this.#gate = gate
    this.#clock = clock
    this.#writes = writes
    this.store = {
      // No case changes a domain, so the order of this one read cannot matter.
      get: (keys) =>
        keys.length === 1 && keys[0] === DOMAINS_KEY
          ? store.get(keys)
          : this.#call('store', 'read', 'read of the row', () => store.get(keys)),
      changes: (after, partition) => {
        const poll = (): ReturnType<Store['changes']> => store.changes(after, partition)
        if (!this.#isPollAtomic) return this.#call('store', 'read', 'poll of the log', poll)
        this.recordInput(`poll${writes.store.length}`)
        return poll()
      },
      insert: (rows) => this.#call('store', 'write', 'insert of the row', () => store.insert(rows)),
      update: (rows) => this.#call('store', 'write', 'update of the row', () => store.update(rows)),
      close: async () => {},
      // A separate sink, so that no data passes between instances without a gate.
      clicks: createMemoryClicks(),
    }
    this.cache = {
      get: (keys) => this.#call('cache', 'read', 'lookup of the key', () => cache.get(keys)),
      set: (entries, ttlMs) =>
        this.#call('cache', 'write', 'copy of the row', () => cache.set(entries, ttlMs)),
      delete: (keys) => this.#call('cache', 'write', 'delete of the key', () => cache.delete(keys)),
    }
  }

  /**
   * A write begins with a poll for changed domains. If `start` begins one, it passes no gate, because
   * interleaving it too would make the search several times longer.
   */
  withAtomicPoll<Result>(start: () => Result): Result {
    this.#isPollAtomic = true
    const result = start()
    this.#isPollAtomic = false
    return result
  }

  /** Records an input of the instance: a user's request, or a reply. */
  recordInput(input: string): void {
    this.#inputs += `${input}@${this.#clock.monotonic()} `
  }

  /** The instance's inputs with their times, and the replies that are in transit to it. */
  get state(): string {
    return this.#inputs + this.#writesSeen.join()
  }

  async #call<Reply>(
    backend: 'store' | 'cache',
    access: 'read' | 'write',
    description: string,
    send: () => Promise<Reply>,
  ): Promise<Reply> {
    const callIndex = this.#writesSeen.push(undefined) - 1
    await this.#gate(`${this.#name}'s ${description} reaches the ${backend}`)
    const writes = this.#writes[backend]
    this.#writesSeen[callIndex] = writes.length
    if (access === 'write') writes.push(this.#name + callIndex)
    const reply = await send()
    await this.#gate(`${this.#name} gets the reply to its ${description}`)
    this.recordInput(String(callIndex))
    return reply
  }
}
