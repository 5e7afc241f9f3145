import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import { API_URL, type Client } from '../api/client.ts'
import type { Me, Scope } from '../api/types.ts'

export interface Session {
  api: Client
  me: Me
  hasScope(scope: Scope): boolean
  signOut(): void
}

export const SessionContext = createContext<Session | undefined>(undefined)

export function useSession(): Session {
  return useContext(SessionContext) as Session
}

/** Two servers can share an origin under different prefixes. */
const STORAGE_KEY = `surehop-key ${API_URL}`

export function readStoredKey(): string | null {
  try {
    return sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY)
  } catch {
    return null
  }
}

/**
 * A null `key` removes the stored key. Unless `isPersistent` is true, the key is removed when the
 * tab closes.
 */
export function storeKey(key: string | null, isPersistent = false): void {
  try {
    sessionStorage.removeItem(STORAGE_KEY)
    localStorage.removeItem(STORAGE_KEY)
    const storage = isPersistent ? localStorage : sessionStorage
    if (key !== null) storage.setItem(STORAGE_KEY, key)
  } catch {
    // With storage blocked, the key lasts until the page is loaded again.
  }
}
