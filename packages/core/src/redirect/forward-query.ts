/**
 * Characters that are invalid in a header, and "#", which ends a query. Browsers never send them.
 */
const UNSAFE_CHARACTERS = /[^!"$-~]+/g

function getParameterName(pair: string): string | undefined {
  return new URLSearchParams(`&${pair}`).keys().next().value
}

/**
 * Appends the parameters of `query` verbatim, except those whose names `destination` already has
 * (G6).
 */
export function appendVisitorQuery(destination: string, query: string): string {
  const fragmentIndex = destination.indexOf('#')
  const baseUrl = fragmentIndex < 0 ? destination : destination.slice(0, fragmentIndex)
  const queryIndex = baseUrl.indexOf('?')
  const existingNames = new Set(
    queryIndex < 0 ? [] : new URLSearchParams(baseUrl.slice(queryIndex)).keys(),
  )
  const pairs = query
    .replace(/^\?/, '')
    .split('&')
    .filter(
      (pair) =>
        pair !== '' &&
        (existingNames.size === 0 || !existingNames.has(getParameterName(pair) ?? '')),
    )
  if (pairs.length === 0) return destination

  const added = pairs.join('&').toWellFormed().replace(UNSAFE_CHARACTERS, encodeURIComponent)
  const endsWithSeparator = queryIndex === baseUrl.length - 1 || baseUrl.endsWith('&')
  const separator = queryIndex < 0 ? '?' : endsWithSeparator ? '' : '&'
  return baseUrl + separator + added + destination.slice(baseUrl.length)
}
