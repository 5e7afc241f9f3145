import { useCallback, useEffect, useState } from 'preact/hooks'

export interface LoadState<T> {
  /** The last result. It is kept during a reload, so that the page does not flicker. */
  value?: T
  error?: Error
  loading: boolean
  reload(): void
}

/** Reloads when `dependencies` change. A result for earlier dependencies is discarded. */
export function useLoad<T>(
  load: (signal: AbortSignal) => Promise<T>,
  dependencies: unknown[],
): LoadState<T> {
  const [state, setState] = useState<Omit<LoadState<T>, 'reload'>>({ loading: true })
  const [reloadCount, setReloadCount] = useState(0)

  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    setState(({ value }) => ({ value, loading: true }))
    load(signal).then(
      (value) => signal.aborted || setState({ value, loading: false }),
      (error) => signal.aborted || setState({ error, loading: false }),
    )
    return () => controller.abort()
  }, [...dependencies, reloadCount])

  return { ...state, reload: useCallback(() => setReloadCount((last) => last + 1), []) }
}
