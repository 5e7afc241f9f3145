/** Yields to the event loop with `setImmediate`, so that long tasks do not block redirects. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve))
}
