/** What the eviction policy knows about one connection. */
export interface EvictionCandidate {
  /** The peer's IPv4 address or IPv6 /64. */
  network: string
  /**
   * `unfinished`: the server waits for the client to send a request or to read a response.
   * `idle`: between requests. `processing`: the client waits for the server.
   */
  state: 'unfinished' | 'idle' | 'processing'
  /** When the state last changed or response bytes were last written, in monotonic milliseconds. */
  progressAt: number
}

/**
 * Orders `candidates` from the first to evict to the last. They are grouped by network and state,
 * and each is scored by its own weight plus that of the newer ones in its group. Eviction therefore
 * starts with the oldest connection of the heaviest group. A new request from the same address,
 * such as another user of a proxy or NAT, is the last of its group.
 */
export function sortForEviction<Candidate extends EvictionCandidate>(
  candidates: Iterable<Candidate>,
  getWeight: (candidate: Candidate) => number,
): Candidate[] {
  const groupWeights = new Map<string, number>()
  const newestFirst = [...candidates].sort((a, b) => a.progressAt - b.progressAt).reverse()
  const scored = newestFirst.map((candidate) => {
    if (candidate.state === 'processing') return { candidate, score: 0 }
    const groupKey = `${candidate.state} ${candidate.network}`
    const score = (groupWeights.get(groupKey) ?? 0) + getWeight(candidate)
    groupWeights.set(groupKey, score)
    return { candidate, score }
  })
  // The sort is stable, so equal scores stay in order of age.
  return scored
    .reverse()
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate)
}
