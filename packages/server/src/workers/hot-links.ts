import type { HotLink } from '@surehop/core'

/** Combines the workers' lists, each sorted by rate, into the list of one instance. */
export function mergeHotLinks(workerLists: HotLink[][]): HotLink[] {
  const merged = new Map<string, HotLink>()
  let totalPerSecond = 0
  for (const hotLinks of workerLists) {
    // A list omits the worker's other links, but any entry's share gives the worker's total rate.
    const [hottest] = hotLinks
    if (hottest) totalPerSecond += hottest.perSecond / hottest.share
    for (const link of hotLinks) {
      const key = JSON.stringify([link.domain, link.code])
      merged.getOrInsert(key, { ...link, perSecond: 0 }).perSecond += link.perSecond
    }
  }
  return [...merged.values()]
    .map((link) => ({ ...link, share: Math.min(1, link.perSecond / totalPerSecond) }))
    .sort((a, b) => b.perSecond - a.perSecond)
}
