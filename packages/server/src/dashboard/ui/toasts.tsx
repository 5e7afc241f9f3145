import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'

interface Toast {
  message: string
  failed: boolean
}

let setToast: ((next: Toast) => void) | undefined

/** Shows the result of an action that has no status element on the page. */
export function showToast(result: string | Error): void {
  const failed = result instanceof Error
  setToast?.({ message: failed ? result.message : result, failed })
}

export function Toasts(): VNode {
  const [current, setCurrent] = useState<Toast>()
  setToast = setCurrent
  useEffect(() => {
    // Effects are cleaned up late, so this timer can fire when a newer toast is showing.
    const hide = (): void => setCurrent((shown) => (shown === current ? undefined : shown))
    const timer = setTimeout(hide, current?.failed ? 10_000 : 3_500)
    return () => clearTimeout(timer)
  }, [current])
  return (
    <div class="toasts" role="status">
      {current && <p class={current.failed ? 'failed' : undefined}>{current.message}</p>}
    </div>
  )
}
