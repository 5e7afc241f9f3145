import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { HotLink } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { toLinkHref } from '../state/route.ts'
import { useSession } from '../state/session.ts'
import { formatNumber, formatPercent, stripScheme } from '../ui/format.ts'
import { Heading } from '../ui/heading.tsx'
import { Empty, Loaded } from '../ui/states.tsx'

const REFRESH_INTERVAL_MS = 3_000

function HotLinkRow({ link }: { link: HotLink }): VNode {
  const { me } = useSession()
  const rate = Number(link.perSecond.toFixed(link.perSecond < 10 ? 2 : 0))
  return (
    <li class="share" style={{ '--share': `${100 * link.share}%` }}>
      <a class="short clip" href={toLinkHref(link)}>
        {link.domain ?? stripScheme(me.baseUrl)}/{link.code}
      </a>
      <span>{formatNumber(rate)}/s</span>
      <span class="muted">{formatPercent(link.share)}</span>
    </li>
  )
}

export function HotLinksPage(): VNode {
  const { api } = useSession()
  const load = useLoad(
    (signal) => api.json<{ items: HotLink[] }>('/hot-links', { query: { limit: 20 }, signal }),
    [],
  )
  useEffect(() => {
    if (load.loading) return
    const timer = setInterval(() => document.hidden || load.reload(), REFRESH_INTERVAL_MS)
    return () => clearInterval(timer)
  }, [load.loading])

  return (
    <>
      <Heading
        title="Hottest links"
        description="Redirects a second on this instance, bots too, over about the last ten seconds."
      />
      <section class="card breakdown">
        <Loaded load={load}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty title="All quiet">
                No link is being followed right now. This page updates by itself.
              </Empty>
            ) : (
              <ol>
                {items.map((link) => (
                  <HotLinkRow key={toLinkHref(link)} link={link} />
                ))}
              </ol>
            )
          }
        </Loaded>
      </section>
    </>
  )
}
