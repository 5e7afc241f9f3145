/** Registers a cleanup function. */
export type Defer = (cleanup: () => unknown) => void

/** Runs `action`, and then its deferred cleanups in reverse order, even if it threw. */
export async function withCleanup<T>(action: (defer: Defer) => Promise<T>): Promise<T> {
  const cleanups: (() => unknown)[] = []
  try {
    return await action((cleanup) => void cleanups.push(cleanup))
  } finally {
    for (const cleanup of cleanups.reverse()) {
      try {
        await cleanup()
      } catch (error) {
        console.error(`Could not clean up: ${Object(error).message}`)
      }
    }
  }
}
