import type { VNode } from 'preact'
import { ApiError, getLinkPath } from '../api/client.ts'
import type { Link } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { useSession } from '../state/session.ts'
import { LinkStats } from '../stats/link-stats.tsx'
import { CopyButton } from '../ui/copy-button.tsx'
import { stripScheme } from '../ui/format.ts'
import { Heading } from '../ui/heading.tsx'
import { Empty, Loaded } from '../ui/states.tsx'
import { LinkActions } from './link-actions.tsx'
import { LinkProperties } from './link-properties.tsx'
import { QrCode } from './qr-code.tsx'

function LinkNotFound(): VNode {
  return (
    <>
      <Heading title="Not found" />
      <div class="card">
        <Empty title="There is no such link">
          It was deleted, or belongs to someone else. <a href="#/">Go to your links</a>
        </Empty>
      </div>
    </>
  )
}

function LinkDetails({ path }: { path: string }): VNode {
  const { api } = useSession()
  const load = useLoad((signal) => api.json<Link>(path, { signal }), [path])
  if (load.error instanceof ApiError && [404, 410].includes(load.error.status))
    return <LinkNotFound />
  return (
    <Loaded load={load}>
      {(link) => (
        <>
          <Heading title={stripScheme(link.shortUrl)} description={link.title}>
            <CopyButton text={link.shortUrl} />
            <LinkActions
              link={link}
              onChanged={load.reload}
              onDeleted={() => location.replace('#/')}
            />
          </Heading>
          <div class="overview">
            <LinkProperties link={link} />
            <QrCode link={link} />
          </div>
          <LinkStats link={link} />
        </>
      )}
    </Loaded>
  )
}

export function LinkPage({ query }: { query: URLSearchParams }): VNode {
  const code = query.get('code')
  if (!code) return <LinkNotFound />
  const path = getLinkPath({ code, domain: query.get('domain') })
  return <LinkDetails key={path} path={path} />
}
