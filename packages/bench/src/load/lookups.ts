import type { Resolution, Shortener } from '@surehop/core'
import { splitIntoChunks } from '../chunks.ts'
import { getDestination } from '../destinations.ts'
import type { Operation } from './in-process.ts'
import type { LinkDistribution } from './traffic.ts'

/** Creates an operation that resolves a link and checks its URL. */
export function createResolveOperation(
  shortener: Pick<Shortener, 'resolve'>,
  codes: readonly string[],
  pickLink: LinkDistribution,
  visitor?: { method: string },
): Operation<Resolution> {
  // Joining flattens V8's rope strings, so that the comparison costs little beside a cached lookup.
  const urls = codes.map((_, linkIndex) => [...getDestination(linkIndex)].join(''))
  return {
    call: (index) => shortener.resolve(codes[pickLink(index)] as string, visitor),
    isCorrect(resolution, index) {
      const linkIndex = pickLink(index)
      if (resolution.status !== 'active' || resolution.url !== urls[linkIndex]) return false
      // Keeps the returned string, so that the next comparison is by identity.
      urls[linkIndex] = resolution.url
      return true
    },
  }
}

/** A HEAD request counts no click, which leaves only the lookup. */
export const HEAD_REQUEST = { method: 'HEAD' }

export async function fillCaches(shortener: Shortener, codes: readonly string[]): Promise<void> {
  for (const chunk of splitIntoChunks(codes, 500)) {
    await Promise.all(chunk.map((code) => shortener.resolve(code, HEAD_REQUEST)))
  }
}
