import { base62 } from '@surehop/core'

/** Xorshift32: seeded so that every contender gets the same requests, and fast to call. */
export function createSeededRandom(seed: number): () => number {
  let state = seed
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
}

/** Maps a request index to the index of the link that it requests. */
export type LinkDistribution = (requestIndex: number) => number

const DRAW_COUNT = 1 << 21

export function createSingleLinkDistribution(): LinkDistribution {
  return () => 0
}

/** Selects all links equally often, in a pseudo-random order. */
export function createUniformDistribution(count: number): LinkDistribution {
  return (requestIndex) => {
    const mixed = Math.imul(requestIndex ^ (requestIndex >>> 15), 2_654_435_761)
    return (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 0) % count
  }
}

/** The nth most popular link is requested 1/n as often as the first. */
export function createZipfDistribution(count: number): LinkDistribution {
  const draws = zipfDraws.get(count) ?? drawZipf(count)
  zipfDraws.set(count, draws)
  return (requestIndex) => draws[requestIndex % DRAW_COUNT] as number
}

const zipfDraws = new Map<number, Uint32Array>()

function drawZipf(count: number): Uint32Array {
  const cumulative = new Float64Array(count)
  let total = 0
  for (let rank = 0; rank < count; rank++) {
    total += 1 / (rank + 1)
    cumulative[rank] = total
  }
  const random = createSeededRandom(0x5eed)
  return new Uint32Array(DRAW_COUNT).map(() => {
    const threshold = random() * total
    let [low, high] = [0, count - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((cumulative[middle] as number) < threshold) low = middle + 1
      else high = middle
    }
    // Popular links are scattered through the table, as real ones are. 7919 is prime.
    return (low * 7_919) % count
  })
}

export function getUserAgent(variant: number): string {
  const version = 110 + (variant >> 2)
  const webkit = 'AppleWebKit/537.36 (KHTML, like Gecko)'
  return [
    `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${webkit} Chrome/${version}.0.0.0 Safari/537.36`,
    `Mozilla/5.0 (Linux; Android 10; K) ${webkit} Chrome/${version}.0.0.0 Mobile Safari/537.36`,
    `Mozilla/5.0 (X11; Linux x86_64; rv:${version}.0) Gecko/20100101 Firefox/${version}.0`,
    `Mozilla/5.0 (iPhone; CPU iPhone OS 17_${version - 110} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1`,
  ][variant % 4] as string
}

/**
 * Maps a link index to a unique, random-looking code. Its 6 characters are fewer than any generator
 * here produces.
 */
export function getScatteredCode(linkIndex: number): string {
  return base62.encode((linkIndex * 79_190_021) % 62 ** 6, 6)
}

export function createScatteredCodes(count: number): string[] {
  return Array.from({ length: count }, (_, linkIndex) => getScatteredCode(linkIndex))
}
