import { hash } from 'node:crypto'
import { z } from 'zod'
import type { ChangeFeed } from '../cache/change-feed.ts'
import { waitForLeaseExpiry } from '../cache/change-follower.ts'
import { LeasedCache } from '../cache/leased-cache.ts'
import { base62 } from '../codes/alphabet.ts'
import { createReadBatcher } from '../runtime/batcher.ts'
import type { Clock } from '../runtime/clock.ts'
import { createUnsupportedError, SurehopError, toUnavailableError } from '../runtime/errors.ts'
import { generateRandomText } from '../runtime/random.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { callStore, READ_TIMEOUT_MS, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import { createLabelSchema, parseInput, quoteInput } from '../runtime/validation.ts'
import {
  DEFAULT_SCOPES,
  KEYS_CHANGED,
  type KeyRecord,
  type KeyStore,
  SCOPES,
  type Scope,
} from '../storage/key-store.ts'

export const keyRequestSchema = z.strictObject({
  owner: ownerSchema.describe('Keys that share an owner share their links.'),
  name: createLabelSchema(200).nullish(),
  scopes: z.array(z.enum(SCOPES)).min(1).max(20).default(DEFAULT_SCOPES),
})

export type KeyRequest = z.input<typeof keyRequestSchema>

export interface ApiKey {
  id: string
  owner: string
  name: string | null
  scopes: Scope[]
  createdAt: string
}

export interface NewApiKey extends ApiKey {
  /** The secret. It cannot be read again. */
  key: string
}

export interface ApiKeys {
  create(request: KeyRequest): Promise<NewApiKey>
  /**
   * Creates the store's first admin key. Of any number of concurrent callers, only one receives it.
   */
  createFirstAdmin(): Promise<NewApiKey | undefined>
  /** Undefined for a secret that is unknown or revoked. */
  verify(secret: string): Promise<ApiKey | undefined>
  list(): Promise<ApiKey[]>
  /** Once this returns, no instance accepts the key (G3). */
  revoke(id: string): Promise<void>
}

export const ADMIN_OWNER = 'admin'
const FIRST_ADMIN_ID = 'first-admin'
const CACHE_BYTES = 5 * 1024 * 1024
const SECRET_PATTERN = /^surehop_[0-9a-zA-Z]{32}$/

/** The secrets hold 190 random bits, so a slow password hash would add nothing. */
function hashSecret(secret: string): string {
  return hash('sha256', secret, 'hex')
}

function toApiKey({ id, owner, name, scopes, createdAt }: KeyRecord): ApiKey {
  return { id, owner, name, scopes: [...scopes], createdAt: new Date(createdAt).toISOString() }
}

export function createApiKeys(
  keyStore: KeyStore | undefined,
  feed: ChangeFeed,
  clock: Clock,
): ApiKeys {
  const lookupBatcher = createReadBatcher(
    clock,
    async (hashes: string[]) => (await keyStore?.find(hashes)) ?? [],
  )
  // Revocations are rare, so any one of them empties the cache.
  const cache = new LeasedCache<{ key: string; apiKey: ApiKey }>({
    feed,
    clock,
    changeKey: KEYS_CHANGED,
    async load(secretHash) {
      const record = await lookupBatcher.add(secretHash)
      return record && !record.revoked ? { key: secretHash, apiKey: toApiKey(record) } : undefined
    },
    estimateBytes: ({ apiKey }) => 200 + JSON.stringify(apiKey).length,
    local: { maxBytes: CACHE_BYTES },
  })

  async function callKeyStore<T>(
    timeoutMs: number,
    operation: (keys: KeyStore) => Promise<T>,
  ): Promise<T> {
    if (!keyStore) throw createUnsupportedError('Using API keys', 'keys')
    return callStore(clock, timeoutMs, () => operation(keyStore))
  }

  async function insertKey(id: string, request: KeyRequest): Promise<NewApiKey | undefined> {
    const { owner, name = null, scopes } = parseInput(keyRequestSchema, request, 'key')
    const key = `surehop_${generateRandomText(base62.digits, 32)}`
    const record: KeyRecord = {
      id,
      hash: hashSecret(key),
      owner,
      name,
      scopes: [...new Set(scopes)],
      createdAt: clock.now(),
      revoked: false,
    }
    const stored = await callKeyStore(WRITE_TIMEOUT_MS, (keys) => keys.insert(record))
    return stored ? { ...toApiKey(record), key } : undefined
  }

  return {
    async create(request) {
      const created = await insertKey(generateRandomText(base62.digits, 16), request)
      if (!created) throw toUnavailableError(new Error('The store rejected a new key id.'))
      return created
    },

    createFirstAdmin: () =>
      insertKey(FIRST_ADMIN_ID, {
        owner: ADMIN_OWNER,
        name: 'First admin key',
        scopes: [...SCOPES],
      }),

    async verify(secret) {
      if (!SECRET_PATTERN.test(secret)) return undefined
      return (await cache.get(hashSecret(secret)))?.apiKey
    },

    async list() {
      const records = await callKeyStore(READ_TIMEOUT_MS, (keys) => keys.list())
      const activeRecords = records.filter((record) => !record.revoked)
      return activeRecords.sort((a, b) => b.createdAt - a.createdAt).map(toApiKey)
    },

    async revoke(id) {
      const revoked =
        /^[\w-]{1,64}$/.test(id) &&
        (await callKeyStore(WRITE_TIMEOUT_MS, (keys) => keys.revoke(id)))
      await waitForLeaseExpiry(clock)
      if (!revoked)
        throw new SurehopError('not-found', `There is no key with the id ${quoteInput(id)}.`)
    },
  }
}
