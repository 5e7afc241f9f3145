import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Icon } from './icon.tsx'
import { showToast } from './toasts.tsx'

/** Over plain http there is no `navigator.clipboard`, except on localhost. */
function copyByCommand(text: string): boolean {
  function onCopy(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', onCopy)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', onCopy)
  return copied
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return copyByCommand(text)
  }
}

interface Props {
  text: string
  /** Shows only the icon. */
  compact?: boolean
  /** Takes the focus when it appears, so that Enter copies. */
  focused?: boolean
}

export function CopyButton({ text, compact, focused }: Props): VNode {
  const [copied, setCopied] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => {
    if (focused) button.current?.focus()
  }, [])
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 2_000) : undefined
    return () => clearTimeout(timer)
  }, [copied])

  async function onClick(): Promise<void> {
    if (await copyText(text)) setCopied(true)
    else showToast(new Error('The browser refused to copy. Select the text and copy it yourself.'))
  }

  const label = copied ? 'Copied' : 'Copy'
  return (
    <button
      ref={button}
      type="button"
      class={compact ? 'quiet square' : 'primary'}
      title={compact ? label : undefined}
      aria-label={compact ? `${label} ${text}` : undefined}
      aria-live="polite"
      onClick={onClick}
    >
      <Icon name={copied ? 'done' : 'copy'} />
      {!compact && label}
    </button>
  )
}
