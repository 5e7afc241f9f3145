import { hashText } from '../../runtime/digest.ts'
import { type BlockedDomains, canonicalizeHost } from './blocklist.ts'

/**
 * A set that stores only a 64-bit hash of each domain. The garbage collector never traverses it:
 * with a million domains it takes 17 MB and a full collection 13 ms, against 61 MB and 85 ms for a
 * `Set` of strings.
 */
export class DomainSet implements BlockedDomains {
  #slots: Int32Array
  #mask: number
  size = 0

  /** Beyond `expectedSize` the table is rehashed synchronously. */
  constructor(expectedSize: number) {
    const slotCount = 2 ** Math.ceil(Math.log2(expectedSize * 1.5 + 8))
    this.#slots = new Int32Array(2 * slotCount)
    this.#mask = slotCount - 1
  }

  /** Returns false if `text` is not a domain. */
  add(text: string): boolean {
    const domain = canonicalizeHost(text)
    if (!domain) return false
    this.#insert(...computeHashes(domain))
    return true
  }

  #insert(firstHash: number, secondHash: number): void {
    if (this.size > 0.7 * this.#mask) this.#grow()
    const offset = this.#findSlotOffset(firstHash, secondHash)
    if (this.#slots[offset + 1] === 0) this.size++
    this.#slots[offset] = firstHash
    this.#slots[offset + 1] = secondHash
  }

  #grow(): void {
    const oldSlots = this.#slots
    this.#slots = new Int32Array(2 * oldSlots.length)
    this.#mask = oldSlots.length - 1
    this.size = 0
    for (let offset = 0; offset < oldSlots.length; offset += 2) {
      if (oldSlots[offset + 1] !== 0)
        this.#insert(oldSlots[offset] as number, oldSlots[offset + 1] as number)
    }
  }

  has(domain: string): boolean {
    return this.#slots[this.#findSlotOffset(...computeHashes(domain)) + 1] !== 0
  }

  /**
   * Returns the offset of the slot with these hashes, or of the empty slot where they would be
   * inserted.
   */
  #findSlotOffset(firstHash: number, secondHash: number): number {
    for (
      let slot = (firstHash ^ (firstHash >>> 15)) & this.#mask;
      ;
      slot = (slot + 1) & this.#mask
    ) {
      const storedHash = this.#slots[2 * slot + 1]
      if (storedHash === 0 || (storedHash === secondHash && this.#slots[2 * slot] === firstHash))
        return 2 * slot
    }
  }
}

/** The second hash is never 0, which marks an empty slot. */
function computeHashes(domain: string): [number, number] {
  let secondHash = 0x2545f491
  for (let i = domain.length - 1; i >= 0; i--) {
    secondHash = Math.imul(secondHash ^ domain.charCodeAt(i), 0x5bd1e995)
    secondHash ^= secondHash >>> 13
  }
  return [hashText(domain), secondHash || 1]
}
