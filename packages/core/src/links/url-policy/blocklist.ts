/** `has` must be fast, and its results must not change: replace the whole list instead. */
export interface BlockedDomains {
  /**
   * Called with a host and each of its parent domains, in lower-case ASCII with no trailing dot.
   */
  has(domain: string): boolean
}

/** Returns the canonical host: lower case, Punycode, and no trailing dots. */
export function canonicalizeHost(hostOrUrl: string): string | undefined {
  const isCanonical = /^[a-z\d_-]+(\.[a-z\d_-]+)*\.[a-z][a-z-]+$/.test(hostOrUrl)
  if (isCanonical) return hostOrUrl
  const host = URL.parse(hostOrUrl.includes('://') ? hostOrUrl : `http://${hostOrUrl}`)?.hostname
  let end = host?.length ?? 0
  while (host?.[end - 1] === '.') end--
  return host?.slice(0, end) || undefined
}

const MAX_DOMAIN_LENGTH = 253

export function isBlocked(url: string, domains: BlockedDomains): boolean {
  // Keeps one character more than the maximum length, so that a truncated label matches no domain.
  const host = (canonicalizeHost(url) ?? '').slice(-MAX_DOMAIN_LENGTH - 1)
  let start = 0
  do {
    if (domains.has(host.slice(start))) return true
    start = host.indexOf('.', start) + 1
  } while (start > 0)
  return false
}
