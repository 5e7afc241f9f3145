import { memoryStore } from '@surehop/adapters/memory'
import { createShortener, type Shortener, type ShortenerOptions, type Store } from '@surehop/core'
import type { Defer } from '../cleanup.ts'
import type { ContenderInfo } from '../scenario.ts'
import type { SeedOptions } from '../target-server.ts'
import type { BenchContext } from './context.ts'
import { seedLinks } from './fixtures.ts'
import type { Database } from './servers.ts'

interface SeededStore {
  store: Store
  codes: readonly string[]
}

/** A store that is opened in this process, as by an application that uses the library. */
export interface LibraryStore extends ContenderInfo {
  open(options: SeedOptions, defer: Defer): Promise<SeededStore>
}

export const MEMORY_STORE_NAME = 'Memory'
const CUSTOM_STORE_NAME = 'Your store'

export function createLibraryStore({ fixtures }: BenchContext, database: Database): LibraryStore {
  return {
    name: database.name,
    async open({ linkCount, addsLinks }, defer) {
      const fixture = await fixtures.getFixture(database, linkCount, addsLinks ? defer : undefined)
      const store = await fixture.database.open()
      defer(() => store.close())
      return { store, codes: fixture.codes }
    },
  }
}

async function seedStore(store: Store, { linkCount }: SeedOptions): Promise<SeededStore> {
  return { store, codes: await seedLinks(store, linkCount) }
}

export function listLibraryStores(context: BenchContext): LibraryStore[] {
  const { servers, customAdapters } = context
  const stores: LibraryStore[] = [
    { name: MEMORY_STORE_NAME, open: (options) => seedStore(memoryStore(), options) },
    ...servers.databases.map((database) => createLibraryStore(context, database)),
  ]
  if (!customAdapters?.has('store')) return stores
  const open: LibraryStore['open'] = async (options, defer) =>
    seedStore((await customAdapters.load(defer)).store as Store, options)
  return [...stores, { name: CUSTOM_STORE_NAME, isCustom: true, open }]
}

export function createScopedShortener(defer: Defer, options: ShortenerOptions): Shortener {
  const shortener = createShortener({ onEvent: () => {}, ...options })
  defer(() => shortener.close())
  return shortener
}
