import { hashText } from '@surehop/core/runtime/digest.ts'

/**
 * Each partition's hash tag, and its cluster slot. The slots are the midpoints of 16 equal ranges,
 * so masters with equal ranges get equal numbers of partitions. Stored data depends on these
 * values.
 */
const CLUSTER_SLOTS_BY_TAG = new Map(
  Object.entries({
    u0: 511,
    Bh: 1536,
    dj: 2562,
    uK: 3587,
    d2: 4607,
    Sj: 5632,
    uh: 6658,
    dI: 7683,
    qM: 8705,
    St: 9727,
    Fn: 10754,
    q6: 11773,
    F6: 12799,
    qn: 13824,
    Wl: 14850,
    FM: 15875,
  }),
)

export const PARTITION_COUNT: number = CLUSTER_SLOTS_BY_TAG.size

export const ALL_PARTITIONS: number[] = Array.from(
  { length: PARTITION_COUNT },
  (_, partition) => partition,
)

export function partitionOf(name: string): number {
  return (hashText(name) >>> 16) % PARTITION_COUNT
}

/** The cluster slot of a key that `Keyspace` built. */
export function getClusterSlot(key: string): number {
  return CLUSTER_SLOTS_BY_TAG.get(key.slice(key.indexOf('{') + 1, key.indexOf('}'))) as number
}

/**
 * Builds Redis keys. Each belongs to one partition, which has its own change log and index. The
 * partition determines the hash tag, so all keys of one atomic operation are in one cluster slot.
 */
export class Keyspace {
  readonly #prefixes: string[]

  constructor(prefix: string) {
    this.#prefixes = [...CLUSTER_SLOTS_BY_TAG.keys()].map((tag) => `${prefix}{${tag}}:`)
  }

  /** The key of a Redis data structure that exists once per partition, such as `changes`. */
  getPartitionKey(partition: number, structure: string): string {
    return this.#prefixes[partition] + structure
  }

  /** The key of `structure` in every partition. */
  getAllPartitionKeys(structure: string): string[] {
    return this.#prefixes.map((prefix) => prefix + structure)
  }

  /** The key of `structure` in the same partition as the Redis key `key`. */
  getSiblingKey(key: string, structure: string): string {
    return `${key.slice(0, key.indexOf('}'))}}:${structure}`
  }

  /** The key of `structure` in the partition that `name` hashes to. */
  getColocatedKey(name: string, structure: string): string {
    return this.getPartitionKey(partitionOf(name), structure)
  }

  /** The key `kind:name`, in the partition that `name` hashes to. */
  getEntityKey(kind: string, name: string): string {
    return `${this.#prefixes[partitionOf(name)]}${kind}:${name}`
  }
}
