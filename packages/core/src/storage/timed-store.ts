import type { Clock } from '../runtime/clock.ts'
import type { ClickSink } from './click-sink.ts'
import type { Store } from './store.ts'

/** Called after each round trip to the store, with its duration. */
export type StoreCallListener = (
  operation: 'get' | 'insert' | 'update' | 'changes' | 'clicks',
  seconds: number,
) => void

type Operation = Parameters<StoreCallListener>[0]

/** Wraps `port`, which may be a class instance, in a proxy that times the listed `methods`. */
function createTimedProxy<Port extends object>(
  port: Port,
  methods: Partial<Record<keyof Port, Operation>>,
  clock: Clock,
  listener: StoreCallListener,
): Port {
  return new Proxy(port, {
    get(_, name) {
      const value = Reflect.get(port, name)
      const operation = methods[name as keyof Port]
      if (typeof value !== 'function') return value
      if (!operation) return value.bind(port)
      return async (...args: unknown[]) => {
        const startedAt = clock.monotonic()
        try {
          return await value.apply(port, args)
        } finally {
          listener(operation, (clock.monotonic() - startedAt) / 1_000)
        }
      }
    },
  })
}

export function createTimedStore(store: Store, clock: Clock, listener: StoreCallListener): Store {
  return createTimedProxy(
    store,
    { get: 'get', insert: 'insert', update: 'update', changes: 'changes' },
    clock,
    listener,
  )
}

export function createTimedSink(
  sink: ClickSink,
  clock: Clock,
  listener: StoreCallListener,
): ClickSink {
  return createTimedProxy(sink, { write: 'clicks' }, clock, listener)
}
