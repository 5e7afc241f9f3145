let pendingImmediate: Promise<void> | undefined

/**
 * Resolves in the event loop's next check phase (`setImmediate`), after every ready socket has been
 * read. Node runs promise callbacks between sockets, so requests that arrived together would
 * otherwise reach the limiter and the store one by one, and not be batched into one round trip.
 */
export function waitForCheckPhase(): Promise<void> {
  pendingImmediate ??= new Promise((resolve) => {
    setImmediate(() => {
      pendingImmediate = undefined
      resolve()
    })
  })
  return pendingImmediate
}
