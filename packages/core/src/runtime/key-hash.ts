/** Random, so that an attacker cannot precompute colliding aliases. */
const SEED = (Math.random() * 2 ** 32) | 0

/** Hashes `key` for in-memory tables. The result differs between processes. */
export function hashKey(key: string): number {
  let hash = SEED
  for (let index = 0; index < key.length; index++) {
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x5bd1e995)
    hash ^= hash >>> 15
  }
  return hash
}
