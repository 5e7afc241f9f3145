import type { ComponentChildren, VNode } from 'preact'
import { useEffect } from 'preact/hooks'

interface Props {
  title: string
  description?: ComponentChildren
  /** The page's actions. */
  children?: ComponentChildren
}

/** Also sets the document title. */
export function Heading({ title, description, children }: Props): VNode {
  useEffect(() => {
    document.title = `${title} · Surehop`
  }, [title])
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        {description && <p class="muted">{description}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </div>
  )
}
