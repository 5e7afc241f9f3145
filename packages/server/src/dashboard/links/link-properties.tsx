import type { ComponentChildren, VNode } from 'preact'
import type { Link } from '../api/types.ts'
import { formatCount, formatNumber, formatTime } from '../ui/format.ts'
import { Status, Tags } from './labels.tsx'

function Property(props: {
  name: string
  wide?: boolean
  children: ComponentChildren
}): VNode | null {
  if (!props.children) return null
  return (
    <div class={props.wide ? 'wide' : undefined}>
      <dt>{props.name}</dt>
      <dd>{props.children}</dd>
    </div>
  )
}

function ExternalLink({ url }: { url: string }): VNode {
  return (
    <a class="address" href={url} target="_blank" rel="noreferrer">
      {url}
    </a>
  )
}

export function LinkProperties({ link }: { link: Link }): VNode {
  return (
    <dl class="card facts">
      <Property name="Destination" wide>
        <ExternalLink url={link.url} />
      </Property>
      <Property name="Status">
        <Status status={link.status} />
      </Property>
      <Property name="Total clicks">
        {formatNumber(link.clicks)}
        {link.maxClicks !== null && ` of ${formatNumber(link.maxClicks)}`}{' '}
        <span class="muted">and {formatCount(link.botClicks, 'bot')}</span>
      </Property>
      <Property name="Owner">{link.owner}</Property>
      <Property name="Created">{formatTime(link.createdAt)}</Property>
      <Property name="Starts">{link.startsAt && formatTime(link.startsAt)}</Property>
      <Property name="Expires">{link.expiresAt ? formatTime(link.expiresAt) : 'Never'}</Property>
      <Property name="Redirect">
        {link.redirectStatus}
        {link.forwardQuery && ', forwards the query'}
      </Property>
      <Property name="Fallback" wide>
        {link.fallbackUrl && <ExternalLink url={link.fallbackUrl} />}
      </Property>
      <Property name="Tags" wide>
        {link.tags.length > 0 && (
          <div class="labels">
            <Tags tags={link.tags} />
          </div>
        )}
      </Property>
    </dl>
  )
}
