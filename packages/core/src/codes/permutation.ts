import { createCipheriv, hash } from 'node:crypto'

const ROUND_COUNT = 10
/** A round reduces 48 random bits modulo the size of a half. Up to this size, the bias is small. */
export const MAX_HALF_SIZE = 2 ** 42

/**
 * A keyed one-to-one mapping of the pairs below (`leftSize`, `rightSize`) onto themselves: a
 * Feistel network with AES as its round function. Each round adds to one half a value that depends
 * only on the other, so it is invertible, and no two pairs collide.
 */
export function createPermutation(
  key: string,
  leftSize: number,
  rightSize: number,
): (left: number, right: number) => [left: number, right: number] {
  const cipher = createCipheriv('aes-256-ecb', hash('sha256', key, 'buffer'), null)
  const block = Buffer.alloc(16)

  function computeRoundValue(round: number, half: number, size: number): number {
    block[0] = round
    block.writeUIntBE(half, 1, 6)
    return cipher.update(block).readUIntBE(0, 6) % size
  }

  return (inputLeft, inputRight) => {
    let left = inputLeft
    let right = inputRight
    for (let round = 0; round < ROUND_COUNT; round += 2) {
      left = (left + computeRoundValue(round, right, leftSize)) % leftSize
      right = (right + computeRoundValue(round + 1, left, rightSize)) % rightSize
    }
    return [left, right]
  }
}
