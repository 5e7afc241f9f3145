import { type CodeRequest, type LinkRecord, randomCodes, type Store } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'
import type { TempStore } from '@surehop/testing/databases'
import type { Defer } from '../cleanup.ts'
import { getDestination } from '../destinations.ts'
import type { Database } from './servers.ts'
import { createScopedDatabase } from './temporary.ts'

/** A temporary store that is seeded with links. */
export interface Fixture {
  database: TempStore
  codes: readonly string[]
  /** The total of clicks that earlier scenarios stored for these links. */
  clickCount: number
}

const generator = randomCodes()

function createRecord(linkIndex: number, expiresAt: number | null): LinkRecord {
  return {
    key: generator.next({} as CodeRequest) as string,
    id: generateUniqueId(),
    version: 1,
    owner: 'bench',
    url: getDestination(linkIndex),
    createdAt: Date.now(),
    expiresAt,
    ignoresCase: false,
    deleted: false,
    settings: {},
  }
}

/** Inserts `count` links directly into `store`, and returns their codes by link index. */
export async function seedLinks(
  store: Store,
  count: number,
  expiresAt: number | null = null,
): Promise<string[]> {
  const codes: string[] = []
  // Each commit rewrites index pages throughout a large store, so larger batches seed it faster.
  const batchSize = Math.min(Math.max(1_000, count / 100), 50_000)
  while (codes.length < count) {
    const length = Math.min(batchSize, count - codes.length)
    const records = Array.from({ length }, (_, i) => createRecord(codes.length + i, expiresAt))
    for (const [i, inserted] of (await store.insert(records)).entries()) {
      const record = inserted ? records[i] : await retryInsert(store, codes.length, expiresAt)
      codes.push((record as LinkRecord).key)
    }
  }
  return codes
}

async function retryInsert(
  store: Store,
  linkIndex: number,
  expiresAt: number | null,
): Promise<LinkRecord> {
  const record = createRecord(linkIndex, expiresAt)
  if ((await store.insert([record]))[0]) return record
  throw new Error('The store rejected two inserts in a row, both with unused random codes.')
}

export async function createFixture(
  { server }: Database,
  count: number,
  defer: Defer,
  expiresAt?: number,
): Promise<Fixture> {
  const database = createScopedDatabase(defer, server)
  const store = await database.open()
  const codes = await seedLinks(store, count, expiresAt).finally(store.close)
  return { database, codes, clickCount: 0 }
}

/** Seeding takes longer than most scenarios, so those that add no links share a fixture. */
export class FixtureCache {
  readonly #defer: Defer
  readonly #shared = new Map<string, Promise<Fixture>>()

  constructor(defer: Defer) {
    this.#defer = defer
  }

  /** With `privateScope`, creates an unshared fixture that is removed by that scope's cleanup. */
  getFixture(database: Database, count: number, privateScope?: Defer): Promise<Fixture> {
    if (privateScope) return createFixture(database, count, privateScope)
    const cacheKey = `${database.name} ${count}`
    const fixture = this.#shared.get(cacheKey) ?? createFixture(database, count, this.#defer)
    this.#shared.set(cacheKey, fixture)
    return fixture
  }
}
