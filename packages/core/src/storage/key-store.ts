export const SCOPES = ['read', 'create', 'manage', 'admin'] as const
export const DEFAULT_SCOPES: Scope[] = ['read', 'create', 'manage']
export type Scope = (typeof SCOPES)[number]

export interface KeyRecord {
  id: string
  /** The hash of the secret. The secret itself is never stored. */
  hash: string
  owner: string
  name: string | null
  scopes: Scope[]
  createdAt: number
  /** A revoked key stays as a record, so that its id is never used again. */
  revoked: boolean
}

/** Stores API keys. */
export interface KeyStore {
  /** Atomically inserts the key unless its `id` exists. Returns true if it was inserted. */
  insert(key: KeyRecord): Promise<boolean>
  /** Returns one result per hash, in the order of `hashes`. Includes revoked keys. */
  find(hashes: readonly string[]): Promise<(KeyRecord | undefined)[]>
  /** Returns all keys, including revoked ones, in any order. */
  list(): Promise<KeyRecord[]>
  /**
   * Marks the key as revoked, and appends `KEYS_CHANGED` to the store's change log in the same
   * atomic step. Returns false if the key does not exist or is already revoked.
   */
  revoke(id: string): Promise<boolean>
}

/** The change log key that records any revocation. It is never a valid link key. */
export const KEYS_CHANGED = '?keys'
