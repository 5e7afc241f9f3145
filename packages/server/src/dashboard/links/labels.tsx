import type { VNode } from 'preact'
import type { Link } from '../api/types.ts'
import { toHref } from '../state/route.ts'

export function Status({ status }: Pick<Link, 'status'>): VNode {
  return <span class={`badge ${status}`}>{status.replace('-', ' ')}</span>
}

/** Each tag links to the link list, filtered by that tag. */
export function Tags({ tags }: Pick<Link, 'tags'>): VNode {
  return (
    <>
      {tags.map((tag) => (
        <a key={tag} class="tag clip" href={toHref('/', { tag })}>
          {tag}
        </a>
      ))}
    </>
  )
}
