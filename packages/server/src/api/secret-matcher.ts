import { timingSafeEqual } from 'node:crypto'

const BLOCK_BYTES = 256

/**
 * Returns a constant-time comparison of `input` with `secret`. Both are padded to a multiple of
 * `BLOCK_BYTES`, so timing does not leak the secret's length. Hashing is several times slower.
 */
export function createSecretMatcher(secret: string | undefined): (input: string) => boolean {
  if (secret === undefined) return () => false
  const length = Buffer.byteLength(secret)
  const expected = Buffer.alloc(Math.ceil(length / BLOCK_BYTES) * BLOCK_BYTES)
  const paddedInput = Buffer.alloc(expected.length)
  expected.write(secret)
  return (input) => {
    paddedInput.fill(0).write(input)
    return timingSafeEqual(paddedInput, expected) && Buffer.byteLength(input) === length
  }
}
