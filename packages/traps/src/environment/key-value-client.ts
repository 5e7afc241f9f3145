import { Redis } from 'ioredis'

/** The few Redis commands that the lessons use. */
export interface KeyValueClient {
  get(key: string): Promise<string | null>
  set(key: string, value: string | number): Promise<unknown>
  del(key: string): Promise<unknown>
  incr(key: string): Promise<number>
  pexpire(key: string, ms: number): Promise<unknown>
}

export function createRedisClient(
  url: string,
  keyPrefix: string,
): KeyValueClient & { disconnect(): void } {
  return new Redis(url, { keyPrefix })
}

/** An in-process `Map` without expiry. The only trap that needs expiry requires Redis. */
export function createMemoryClient(): KeyValueClient {
  const values = new Map<string, string>()
  return {
    get: async (key) => values.get(key) ?? null,
    set: async (key, value) => void values.set(key, String(value)),
    del: async (key) => void values.delete(key),
    async incr(key) {
      const count = Number(values.get(key) ?? 0) + 1
      values.set(key, String(count))
      return count
    },
    pexpire: () => Promise.reject(new Error('Keys in memory do not expire.')),
  }
}
