/**
 * The suffix that the keys of one domain's links share. `null` is no suffix, which the first base
 * URL of a store gets. A namespace never changes, whichever domain is the default.
 */
export type Namespace = string | null

/** A link's key is its code, followed by "?" and its namespace unless that is null. */
export function toLinkKey(code: string, namespace: Namespace): string {
  return namespace === null ? code : `${code}?${namespace}`
}

export function splitLinkKey(key: string): { code: string; namespace: Namespace } {
  const separatorIndex = key.indexOf('?')
  return separatorIndex < 0
    ? { code: key, namespace: null }
    : { code: key.slice(0, separatorIndex), namespace: key.slice(separatorIndex + 1) }
}
