import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { LinkPage } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { toHref } from '../state/route.ts'
import { useSession } from '../state/session.ts'
import { Empty, Loaded } from '../ui/states.tsx'
import { LinkRow } from './link-row.tsx'
import { SearchBox } from './search-box.tsx'

const PAGE_SIZE = 25

/** Maps each page's href to that of the previous page, because cursors only paginate forwards. */
const previousPageHrefs = new Map<string, string>()

function NoLinks({ filtered }: { filtered: boolean }): VNode {
  const { hasScope } = useSession()
  if (filtered) {
    return (
      <Empty title="No links match">
        A search looks in codes, titles and destinations. A tag must match in full.{' '}
        <a href="#/">Show all links</a>
      </Empty>
    )
  }
  return (
    <Empty title="No links yet">
      {hasScope('create') ? 'Paste a URL above to make the first. ' : 'They will appear here. '}
      {hasScope('admin') && <a href="#/import">Import from another shortener</a>}
    </Empty>
  )
}

/** Reloads whenever `version` changes. */
export function LinkList({ query, version }: { query: URLSearchParams; version: number }): VNode {
  const { api } = useSession()
  const filters = { q: query.get('q') ?? '', tag: query.get('tag') ?? '' }
  const cursor = query.get('cursor')
  const currentHref = toHref('/', { ...filters, cursor })
  const load = useLoad(
    (signal) =>
      api.json<LinkPage>('/links', { query: { ...filters, cursor, limit: PAGE_SIZE }, signal }),
    [currentHref, version],
  )
  const section = useRef<HTMLElement>(null)
  const next = load.value?.nextCursor
  const nextPageHref = next ? toHref('/', { ...filters, cursor: next }) : undefined
  if (nextPageHref && nextPageHref !== currentHref && !previousPageHrefs.has(nextPageHref))
    previousPageHrefs.set(nextPageHref, currentHref)

  useLayoutEffect(() => {
    const list = section.current
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView()
  }, [currentHref])

  function applyFilters(change: Partial<typeof filters>): void {
    location.replace(toHref('/', { ...filters, ...change }))
  }

  return (
    <section ref={section} class="card flush" aria-label="Links" aria-busy={load.loading}>
      <div class="filters">
        <SearchBox label="Search links" value={filters.q} onSearch={(q) => applyFilters({ q })} />
        <SearchBox label="Tag" value={filters.tag} onSearch={(tag) => applyFilters({ tag })} />
      </div>
      <Loaded load={load}>
        {({ items }) =>
          items.length === 0 ? (
            <NoLinks filtered={currentHref !== toHref('/')} />
          ) : (
            <ul class="rows">
              {items.map((link) => (
                <LinkRow key={link.shortUrl} link={link} onChanged={load.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {(cursor || nextPageHref) && (
        <nav class="pager" aria-label="More links">
          {cursor && (
            <a class="button" href={previousPageHrefs.get(currentHref) ?? toHref('/', filters)}>
              {previousPageHrefs.has(currentHref) ? 'Newer' : 'Newest'}
            </a>
          )}
          {nextPageHref && (
            <a class="button older" href={nextPageHref}>
              Older
            </a>
          )}
        </nav>
      )}
    </section>
  )
}
