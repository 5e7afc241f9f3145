import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useSession } from '../state/session.ts'
import { DownloadButton } from '../ui/download-button.tsx'
import { Heading } from '../ui/heading.tsx'
import { Empty } from '../ui/states.tsx'
import { LinkList } from './link-list.tsx'
import { ShortenForm } from './shorten-form.tsx'

export function LinksPage({ query }: { query: URLSearchParams }): VNode {
  const { hasScope } = useSession()
  const [version, setVersion] = useState(0)

  function showNewest(): void {
    location.hash = '/'
    setVersion((last) => last + 1)
  }

  return (
    <>
      <Heading title="Links">
        {hasScope('read') && (
          <DownloadButton
            path="/export?format=csv"
            filename="surehop-links.csv"
            title="All the links, whatever the search"
          >
            Export CSV
          </DownloadButton>
        )}
        {hasScope('admin') && (
          <DownloadButton
            path="/export?format=jsonl"
            filename="surehop-backup.jsonl"
            title="Links, statistics and hashed keys, as JSON Lines"
          >
            Backup
          </DownloadButton>
        )}
      </Heading>
      {hasScope('create') && <ShortenForm onCreated={showNewest} />}
      {hasScope('read') ? (
        <LinkList query={query} version={version} />
      ) : (
        <div class="card">
          <Empty title="This key cannot list links">
            To see links and their clicks, ask an admin for a key with the scope “read”.
          </Empty>
        </div>
      )}
    </>
  )
}
