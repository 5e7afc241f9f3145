/**
 * Resolves to the name of the first SIGTERM or SIGINT. Later signals are ignored: npm forwards a
 * Ctrl-C that the terminal has already delivered, and the duplicate must not abort the shutdown.
 */
export function waitForStopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(signal))
  })
}
