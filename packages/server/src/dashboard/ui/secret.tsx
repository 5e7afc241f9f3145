import type { ComponentChildren, VNode } from 'preact'
import { CopyButton } from './copy-button.tsx'

interface Props {
  label: string
  text: string
  focused?: boolean
  /** Instructions for using the secret. */
  children: ComponentChildren
}

export function Secret({ label, text, focused, children }: Props): VNode {
  return (
    <section class="result" aria-label={label}>
      <div>
        <code>{text}</code>
        <p class="muted">{children}</p>
      </div>
      <CopyButton text={text} focused={focused} />
    </section>
  )
}
