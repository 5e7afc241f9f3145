import type { ComponentChildren, VNode } from 'preact'
import type { LoadState } from '../api/use-load.ts'

export function Alert({ message }: { message?: string }): VNode | null {
  if (!message) return null
  return (
    <p class="alert" role="alert">
      {message}
    </p>
  )
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p class="muted">{children}</p>
    </div>
  )
}

interface LoadedProps<T> {
  load: LoadState<T>
  children(value: T): VNode
}

/** Renders the loaded value, a loading indicator or the error. */
export function Loaded<T>({ load, children }: LoadedProps<T>): VNode {
  if (load.value !== undefined) return children(load.value)
  if (!load.error) {
    return (
      <div class="empty muted" role="status">
        <span class="spinner" />
        Loading…
      </div>
    )
  }
  return (
    <div class="empty" role="alert">
      <strong>This could not be loaded</strong>
      <p class="muted">{load.error.message}</p>
      <button type="button" onClick={load.reload}>
        Try again
      </button>
    </div>
  )
}
