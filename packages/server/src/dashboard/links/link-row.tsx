import type { VNode } from 'preact'
import type { Link } from '../api/types.ts'
import { toLinkHref } from '../state/route.ts'
import { useSession } from '../state/session.ts'
import { CopyButton } from '../ui/copy-button.tsx'
import { formatCount, formatDate, stripScheme } from '../ui/format.ts'
import { Status, Tags } from './labels.tsx'
import { LinkActions } from './link-actions.tsx'

export function LinkRow({ link, onChanged }: { link: Link; onChanged(): void }): VNode {
  const { me } = useSession()
  return (
    <li class="link-row">
      <div class="about">
        <div class="labels">
          <a class="short clip" href={toLinkHref(link)}>
            {stripScheme(link.shortUrl)}
          </a>
          {link.status !== 'active' && <Status status={link.status} />}
          <Tags tags={link.tags} />
        </div>
        <p class="clip">
          {link.title && <bdi class="title">{link.title}</bdi>}
          <span class="muted">{stripScheme(link.url).slice(0, 300)}</span>
        </p>
      </div>
      <div class="figures">
        <span>{formatCount(link.clicks, 'click')}</span>
        <small class="muted clip">
          {link.owner !== me.owner && `${link.owner} · `}
          {formatDate(link.createdAt)}
        </small>
      </div>
      <div class="tools">
        <CopyButton text={link.shortUrl} compact />
        <LinkActions link={link} compact onChanged={onChanged} onDeleted={onChanged} />
      </div>
    </li>
  )
}
