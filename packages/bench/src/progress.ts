interface ProgressReporter {
  /**
   * On a TTY, every step overwrites one line. Otherwise only the start of a scenario is printed.
   */
  startScenario(name: string, position: number, total: number): void
  showStep(text: string): void
  clear(): void
}

export function createProgressReporter(): ProgressReporter {
  const { stderr } = process
  const startedAt = performance.now()
  let heading = ''
  function writeLine(text: string): void {
    if (stderr.isTTY) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`)
  }
  return {
    startScenario(name, position, total) {
      heading = `[${position}/${total}] ${name}`
      if (!stderr.isTTY) console.error(heading)
    },
    showStep: (text) =>
      writeLine(`${Math.round((performance.now() - startedAt) / 1_000)} s ${heading}: ${text}`),
    clear: () => writeLine(''),
  }
}
