import { type Cache, type Clock, createShortener, type Shortener, type Store } from '@surehop/core'

/** All that an instance can access. The search is sound only if the instance has no other input. */
export interface InstanceDependencies {
  store: Store
  cache: Cache
  clock: Clock
  /** Whether to use `cache`, for a design in which it is optional. */
  useSharedCache: boolean
}

/** The client interface of one instance. A rejected request throws a `SurehopError`. */
export interface Service {
  shorten(url: string, options: { alias: string }): Promise<unknown>
  update(code: string, changes: { url: string }): Promise<unknown>
  delete(code: string): Promise<void>
  resolve: Shortener['resolve']
}

export type ServiceFactory = (dependencies: InstanceDependencies) => Service

export function createSurehopService({
  store,
  cache,
  clock,
  useSharedCache,
}: InstanceDependencies): Service {
  return createShortener({ store, clock, cache: useSharedCache ? cache : undefined })
}
