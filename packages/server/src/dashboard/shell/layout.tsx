import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { toHref, useRoute } from '../state/route.ts'
import { useSession } from '../state/session.ts'
import { Heading } from '../ui/heading.tsx'
import { Empty } from '../ui/states.tsx'
import { Toasts } from '../ui/toasts.tsx'
import { Brand } from './brand.tsx'
import { PAGES, type Page } from './pages.ts'

function PageUnavailable({ page }: { page?: Page }): VNode {
  return (
    <>
      <Heading title={page ? 'Not allowed' : 'Not found'} />
      <div class="card">
        <Empty title={page ? `This page needs the scope “${page.scope}”` : 'There is no such page'}>
          <a href="#/">Go to your links</a>
        </Empty>
      </div>
    </>
  )
}

export function Layout(): VNode {
  const { me, hasScope, signOut } = useSession()
  const { path, query } = useRoute()
  const main = useRef<HTMLElement>(null)
  const allowed = PAGES.filter(({ scope }) => !scope || hasScope(scope))
  const page = allowed.find((candidate) => candidate.path === path)

  // As after a real page load, a keyboard or screen reader starts from the top of the new page.
  useLayoutEffect(() => {
    scrollTo(0, 0)
    if (!main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true })
    }
  }, [path])

  return (
    <>
      <header class="top">
        <Brand />
        <nav aria-label="Pages">
          {allowed
            .filter(({ tab }) => tab)
            .map((item) => (
              <a
                key={item.path}
                href={toHref(item.path)}
                aria-current={item.path === (page?.under ?? path) ? 'page' : undefined}
              >
                {item.tab}
              </a>
            ))}
        </nav>
        <span class="who muted clip" title={`Scopes: ${me.scopes.join(', ')}`}>
          {me.owner}
        </span>
        <button type="button" class="quiet" onClick={signOut}>
          Sign out
        </button>
      </header>
      <main ref={main} class="page" tabIndex={-1}>
        {page ? (
          <page.view query={query} />
        ) : (
          <PageUnavailable page={PAGES.find((candidate) => candidate.path === path)} />
        )}
      </main>
      <Toasts />
    </>
  )
}
