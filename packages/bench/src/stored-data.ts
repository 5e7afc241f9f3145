// Reads a store's contents after the load, to verify them.

import type { Store } from '@surehop/core'
import { splitIntoChunks } from './chunks.ts'
import { getDestination } from './destinations.ts'

export async function readClickTotal(store: Store, codes: readonly string[]): Promise<number> {
  let sum = 0
  for (const chunk of splitIntoChunks(codes)) {
    for (const { clicks } of (await store.clicks?.totals(chunk)) ?? []) sum += clicks
  }
  return sum
}

export async function readDestinations(
  store: Store,
  codes: readonly string[],
): Promise<(string | undefined)[]> {
  const urls = []
  for (const chunk of splitIntoChunks(codes, 1_000)) {
    for (const record of await store.get(chunk)) urls.push(record?.url)
  }
  return urls
}

/** Returns a problem if any of `storedUrls` is not the destination of its link in `linkIndexes`. */
export function checkCreatedLinks(
  linkIndexes: readonly number[],
  storedUrls: readonly (string | undefined)[],
): string[] {
  const lostCount = linkIndexes.filter(
    (linkIndex, i) => storedUrls[i] !== getDestination(linkIndex),
  ).length
  return lostCount > 0
    ? [`${lostCount} of ${linkIndexes.length} created links are lost or have the wrong destination`]
    : []
}
