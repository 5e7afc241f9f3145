export interface ProgressIndicator {
  show(text: string): void
  clear(): void
}

/** Writes to stderr. On a TTY it rewrites one line, and otherwise appends a line every 5 s. */
export function createProgressIndicator(): ProgressIndicator {
  const { stderr } = process
  const intervalMs = stderr.isTTY ? 100 : 5_000
  let shownAt = performance.now()
  return {
    show(text) {
      if (performance.now() - shownAt < intervalMs) return
      shownAt = performance.now()
      stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`)
    },
    clear() {
      if (stderr.isTTY) stderr.write('\r\x1b[K')
    },
  }
}
