import { randomFillSync } from 'node:crypto'

// One call into the system's generator costs as much as hundreds of reads from this pool.
const pool = Buffer.alloc(4096)
let poolOffset = pool.length

/** Characters drawn uniformly from up to 256 `digits`, with cryptographic randomness. */
export function generateRandomText(digits: string, length: number): string {
  // Rejection sampling: bytes past the last whole multiple of the base would cause modulo bias.
  const unbiasedByteLimit = 256 - (256 % digits.length)
  let text = ''
  while (text.length < length) {
    if (poolOffset === pool.length) {
      randomFillSync(pool)
      poolOffset = 0
    }
    const byte = pool[poolOffset++] as number
    if (byte < unbiasedByteLimit) text += digits[byte % digits.length]
  }
  return text
}

const ID_DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
/** Two digits of base 36 each. A table is much faster than `toString(36)`. */
const DIGIT_PAIRS = Array.from({ length: 36 ** 2 }, (_, pair) => pair.toString(36).padStart(2, '0'))
const SERIAL_COUNT = DIGIT_PAIRS.length ** 2
let serial = 0

/**
 * A unique id with 71 random bits. It starts with a serial number, so that the links which one
 * process creates within one millisecond still sort in the order of their creation.
 */
export function generateUniqueId(): string {
  serial = (serial + 1) % SERIAL_COUNT
  const high = DIGIT_PAIRS[Math.floor(serial / DIGIT_PAIRS.length)] as string
  return high + DIGIT_PAIRS[serial % DIGIT_PAIRS.length] + generateRandomText(ID_DIGITS, 12)
}
