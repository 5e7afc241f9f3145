import { hashKey } from '../runtime/key-hash.ts'

export interface LocalEntry<Value> {
  readonly key: string
  readonly value: Value
  /** The monotonic time in whole seconds, which V8 stores as an unboxed integer. */
  readonly staleAt: number
}

interface Node<Value> extends LocalEntry<Value> {
  readonly hash: number
  /** The next node in the same bucket. */
  next: Node<Value> | undefined
  readonly bytes: number
  hitCount: number
  older: Node<Value> | undefined
  newer: Node<Value> | undefined
}

/** The size of a node, plus the bucket array's size per node. */
const ENTRY_BYTES = 130
const INITIAL_BUCKET_COUNT = 64
const MAX_HIT_COUNT = 3
const ADMISSION_FILTER_SIZE = 1 << 17
/** With a set size of 1, two frequent keys could evict each other from the filter indefinitely. */
const ADMISSION_SET_SIZE = 4

function createBuckets<Value>(count: number): (Node<Value> | undefined)[] {
  return new Array(count).fill(undefined)
}

/**
 * A map bounded in bytes. Once it is full, it admits a key only on the second `set`, so a scan of
 * cold keys neither evicts the popular ones nor creates garbage. It evicts by the CLOCK policy, in
 * which a hit only increments a counter. A lookup takes half the CPU time of one in `lru-cache`, or
 * less.
 */
export class LocalCache<Value> {
  bytes = 0
  readonly #maxBytes: number
  /** A `Map` needs twice as many memory reads to reach a node, and most miss the CPU cache. */
  #buckets = createBuckets<Value>(INITIAL_BUCKET_COUNT)
  #size = 0
  #oldest: Node<Value> | undefined
  #newest: Node<Value> | undefined
  /**
   * Hashes of keys that were recently denied admission. Set-associative, newest first in each set.
   */
  #admissionFilter: Int32Array | undefined

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  get(key: string): LocalEntry<Value> | undefined {
    const node = this.#findNode(key, hashKey(key))
    if (node !== undefined && node.hitCount < MAX_HIT_COUNT) node.hitCount++
    return node
  }

  set(key: string, value: Value, valueBytes: number, staleAt: number): void {
    const hash = hashKey(key)
    const replaced = this.#findNode(key, hash)
    if (replaced) this.#removeNode(replaced)
    const bytes = ENTRY_BYTES + valueBytes
    const maxOtherBytes = this.#maxBytes - bytes
    if (
      maxOtherBytes < 0 ||
      (this.bytes > maxOtherBytes && !replaced && !this.#checkAdmission(hash))
    )
      return
    while (this.bytes > maxOtherBytes) this.#evictStep()
    const hitCount = replaced?.hitCount ?? 0
    const node = {
      hash,
      key,
      value,
      staleAt,
      hitCount,
      next: undefined,
      bytes,
      older: undefined,
      newer: undefined,
    }
    this.#append(node)
    this.#addToBucket(node)
    this.bytes += bytes
    if (2 * ++this.#size > this.#buckets.length) this.#growBuckets()
  }

  delete(key: string): void {
    const node = this.#findNode(key, hashKey(key))
    if (node) this.#removeNode(node)
  }

  deleteMatching(matches: (key: string) => boolean): void {
    for (let node = this.#oldest; node; node = node.newer) {
      if (matches(node.key)) this.#removeNode(node)
    }
  }

  #findNode(key: string, hash: number): Node<Value> | undefined {
    let node = this.#buckets[this.#getBucketIndex(hash)]
    while (node !== undefined && (node.hash !== hash || node.key !== key)) node = node.next
    return node
  }

  #getBucketIndex(hash: number): number {
    return hash & (this.#buckets.length - 1)
  }

  #addToBucket(node: Node<Value>): void {
    const bucket = this.#getBucketIndex(node.hash)
    node.next = this.#buckets[bucket]
    this.#buckets[bucket] = node
  }

  #removeFromBucket(node: Node<Value>): void {
    const bucket = this.#getBucketIndex(node.hash)
    let previous = this.#buckets[bucket]
    if (previous === node) this.#buckets[bucket] = node.next
    while (previous && previous.next !== node) previous = previous.next
    if (previous) previous.next = node.next
  }

  #growBuckets(): void {
    this.#buckets = createBuckets(2 * this.#buckets.length)
    for (let node = this.#oldest; node; node = node.newer) this.#addToBucket(node)
  }

  #checkAdmission(hash: number): boolean {
    this.#admissionFilter ??= new Int32Array(ADMISSION_FILTER_SIZE)
    const setStart = hash & (ADMISSION_FILTER_SIZE - ADMISSION_SET_SIZE)
    let newer = hash
    for (let slot = setStart; slot < setStart + ADMISSION_SET_SIZE; slot++) {
      const storedHash = this.#admissionFilter[slot] as number
      this.#admissionFilter[slot] = newer
      if (storedHash === hash) return true
      newer = storedHash
    }
    return false
  }

  #evictStep(): void {
    const node = this.#oldest as Node<Value>
    if (node.hitCount === 0) return this.#removeNode(node)
    node.hitCount--
    this.#unlink(node)
    this.#append(node)
  }

  #removeNode(node: Node<Value>): void {
    this.#unlink(node)
    this.#removeFromBucket(node)
    this.#size--
    this.bytes -= node.bytes
  }

  #append(node: Node<Value>): void {
    node.older = this.#newest
    node.newer = undefined
    if (this.#newest) this.#newest.newer = node
    else this.#oldest = node
    this.#newest = node
  }

  #unlink(node: Node<Value>): void {
    if (node.older) node.older.newer = node.newer
    else this.#oldest = node.newer
    if (node.newer) node.newer.older = node.older
    else this.#newest = node.older
  }
}
