import { useEffect, useState } from 'preact/hooks'
import { formatQueryString, type Query } from '../api/client.ts'
import type { LinkId } from '../api/types.ts'

/** Routes live in the hash, as `#/path?query`, so the server needs to know none of them. */
interface Route {
  path: string
  query: URLSearchParams
}

export function toHref(path: string, query?: Query): string {
  return `#${path}${formatQueryString(query)}`
}

export function toLinkHref({ code, domain }: LinkId): string {
  return toHref('/link', { code, domain })
}

function getCurrentRoute(): Route {
  const [path, ...query] = location.hash.slice(1).split('?')
  return { path: path || '/', query: new URLSearchParams(query.join('?')) }
}

export function useRoute(): Route {
  const [route, setRoute] = useState(getCurrentRoute)
  useEffect(() => {
    const onHashChange = (): void => setRoute(getCurrentRoute())
    addEventListener('hashchange', onHashChange)
    onHashChange()
    return () => removeEventListener('hashchange', onHashChange)
  }, [])
  return route
}
