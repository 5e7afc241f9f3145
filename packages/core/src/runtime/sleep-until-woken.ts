import type { Clock } from './clock.ts'

/** Resolves after `ms`, when `signal` aborts, or when the function passed to `onWake` is called. */
export function sleepUntilWoken(
  clock: Clock,
  ms: number,
  signal: AbortSignal,
  onWake?: (wake: () => void) => void,
): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel()
      signal.removeEventListener('abort', wake)
      resolve()
    }
    const cancel = clock.after(ms, wake)
    signal.addEventListener('abort', wake)
    onWake?.(wake)
    if (signal.aborted) wake()
  })
}
