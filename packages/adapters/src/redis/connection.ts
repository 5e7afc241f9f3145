import { getRootMessage, toUnavailableError } from '@surehop/core/runtime/errors.ts'
import type { Redis } from 'ioredis'
import { sendInGroups } from './batch-groups.ts'
import { getClusterSlot, Keyspace } from './keyspace.ts'
import { ReplicatedWrites } from './replicated-writes.ts'
import { Resharding } from './resharding.ts'
import type { Route } from './route.ts'
import { type Argument, defineScript, type Script, type ScriptInput } from './script.ts'

// Through a script, a hash comes back as a flat list whatever protocol the client speaks.
const HASH_ENTRIES = defineScript(`return redis.call('HGETALL', KEYS[1])`)

const NO_SCRIPT = /(^|: )NOSCRIPT /
/** Only a replica sends these errors. Scripts and transactions may add a prefix. */
const REPLICA_ERROR = /(^|[ -])(READONLY|MASTERDOWN) /
const MAX_TIMER_MS = 2 ** 31 - 1

type KeyGetter<Item> = (item: Item) => string
type Send<Item, Result> = (batch: readonly Item[]) => Promise<Result[]>

/** How to build a script's input and parse its reply, for a batch or any subset of it. */
interface ScriptBatch<Item, Reply, Result> {
  /** An item's main key. Its other keys are in the same partition. */
  getKey: KeyGetter<Item>
  buildInput(batch: readonly Item[]): ScriptInput
  /** Returns one result per item. Omitted if the script returns nothing. */
  parseReply?(reply: Reply, batch: readonly Item[]): Result[]
}

/**
 * Sends commands to one Redis or to a cluster. All keys of a `call` or a `run` must be in one
 * partition. For a batch that spans partitions, use `getValues`, `unlink` or `runEach`.
 */
export class Connection {
  readonly keys: Keyspace
  readonly clustered: boolean
  readonly #route: Route
  readonly #replicated: ReplicatedWrites | undefined
  readonly #resharding: Resharding | undefined
  /** Owned sockets are unreferenced. This timer keeps the process alive while a call is pending. */
  readonly #keepAlive = setInterval(() => {}, MAX_TIMER_MS).unref()
  #inFlight = 0

  constructor(route: Route, options: { prefix: string; waitForReplicas: number }) {
    this.keys = new Keyspace(options.prefix)
    this.clustered = route.clustered
    this.#route = route
    if (options.waitForReplicas > 0) {
      this.#replicated = new ReplicatedWrites(route.duplicate(), options.waitForReplicas)
    }
    if (route.clustered) this.#resharding = new Resharding(() => this.#replicated?.route.refresh())
  }

  /** Waits for the first attempt to connect, and returns why it failed, if it did. */
  async open(): Promise<unknown> {
    const failures = await Promise.all([this.#route.open(), this.#replicated?.route.open()])
    return failures.find(Boolean)
  }

  call<Reply>(command: string, args: [key: string, ...rest: Argument[]]): Promise<Reply> {
    return this.#retryOnMigration(args[0], () => this.#send(args[0], command, args))
  }

  run<Reply>(lua: Script, keys: string[], args: Argument[]): Promise<Reply> {
    return this.#retryOnMigration(keys[0] as string, () => this.#evaluate(lua, { keys, args }))
  }

  /** MGET. Values are parsed per partition, so that a `PartialFailure` contains parsed results. */
  getValues<Value>(
    names: readonly string[],
    getKey: KeyGetter<string>,
    parse: (text: string, name: string) => Value,
  ): Promise<(Value | undefined)[]> {
    return this.#runBatch(names, getKey, async (batch) => {
      const keys = batch.map(getKey)
      const texts = await this.#send<(string | null)[]>(keys[0] as string, 'mget', keys)
      return texts.map((text, i) => (text === null ? undefined : parse(text, batch[i] as string)))
    })
  }

  async unlink(names: readonly string[], getKey: KeyGetter<string>): Promise<void> {
    await this.#runBatch(names, getKey, async (batch) => {
      const keys = batch.map(getKey)
      await this.#send(keys[0] as string, 'unlink', keys)
      return []
    })
  }

  runEach<Item, Reply, Result = never>(
    lua: Script,
    items: readonly Item[],
    { getKey, buildInput, parseReply }: ScriptBatch<Item, Reply, Result>,
  ): Promise<Result[]> {
    return this.#runBatch(items, getKey, async (batch) => {
      const reply = await this.#evaluate<Reply>(lua, buildInput(batch))
      return parseReply?.(reply, batch) ?? []
    })
  }

  /**
   * Sends one batch to a single Redis, or one per partition to a cluster. Each fails independently.
   */
  split<Item, Result>(
    items: readonly Item[],
    getKey: KeyGetter<Item>,
    send: Send<Item, Result>,
  ): Promise<Result[]> {
    if (items.length === 0) return Promise.resolve([])
    return this.clustered
      ? sendInGroups(items, (item) => getClusterSlot(getKey(item)), send)
      : send(items)
  }

  /** For a library that sends its own commands, all in the partition of `key`. */
  withClient<Result>(
    key: string,
    callback: (client: Route['client']) => Promise<Result>,
  ): Promise<Result> {
    return this.#trackCall(() => {
      this.#route.getMaster(key)
      return callback(this.#route.client)
    })
  }

  queryMasters<Reply>(query: (master: Redis) => Promise<Reply>): Promise<Reply[]> {
    return this.withClient(this.keys.getPartitionKey(0, ''), () =>
      Promise.all(this.#route.getMasters().map(query)),
    )
  }

  async getHashEntries(key: string): Promise<[field: string, value: string][]> {
    const flat = await this.run<string[]>(HASH_ENTRIES, [key], [])
    return Array.from({ length: flat.length / 2 }, (_, i) => [
      flat[2 * i] as string,
      flat[2 * i + 1] as string,
    ])
  }

  /** Rejects if the server is unreachable or read-only. The key never exists, so nothing is logged. */
  readonly checkWritable = async (): Promise<void> => {
    await this.call('unlink', [this.keys.getPartitionKey(0, 'write-probe')])
  }

  readonly close = async (): Promise<void> => {
    clearInterval(this.#keepAlive)
    this.#route.close()
    this.#replicated?.route.close()
  }

  #retryOnMigration<Reply>(key: string, attempt: () => Promise<Reply>): Promise<Reply> {
    return this.#resharding ? this.#resharding.retryCommand(key, attempt) : attempt()
  }

  #runBatch<Item, Result>(
    items: readonly Item[],
    getKey: KeyGetter<Item>,
    attempt: Send<Item, Result>,
  ): Promise<Result[]> {
    return this.split(items, getKey, (batch) =>
      this.#resharding ? this.#resharding.retryBatch(batch, getKey, attempt) : attempt(batch),
    )
  }

  #evaluate<Reply>(lua: Script, { keys, args }: ScriptInput): Promise<Reply> {
    const key = keys[0] as string
    const replicated = lua.withMarker && this.#replicated
    const { sha, source } = (replicated && lua.withMarker) || lua
    const allKeys = replicated ? keys.concat(this.keys.getSiblingKey(key, 'mark')) : keys
    const send = (command: string, body: string): Promise<Reply> => {
      const all = [body, allKeys.length].concat(allKeys, args)
      if (!replicated) return this.#send(key, command, all)
      return this.#trackCall(() => replicated.call(key, command, all) as Promise<Reply>)
    }
    return send('evalsha', sha).catch((error: unknown) => {
      if (!NO_SCRIPT.test(getRootMessage(error))) throw error
      return send('eval', source)
    })
  }

  #send<Reply>(key: string, command: string, args: Argument[]): Promise<Reply> {
    return this.withClient(key, (client) => client.call(command, args) as Promise<Reply>)
  }

  async #trackCall<Result>(callback: () => Promise<Result>): Promise<Result> {
    if (this.#inFlight++ === 0) this.#keepAlive.ref()
    try {
      return await callback()
    } catch (error) {
      if (REPLICA_ERROR.test(getRootMessage(error))) {
        this.#route.refresh()
        this.#replicated?.route.refresh()
      }
      // ioredis reports every command interrupted by a disconnect as MaxRetriesPerRequestError.
      const lost = Object(error).name === 'MaxRetriesPerRequestError'
      throw toUnavailableError(lost ? new Error('The connection to Redis was lost.') : error)
    } finally {
      if (--this.#inFlight === 0) this.#keepAlive.unref()
    }
  }
}
