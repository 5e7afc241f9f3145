/** Runs one task at a time. A call of `run` during a task returns that task's promise. */
export class SingleFlight {
  current: Promise<void> | undefined

  run(task: () => Promise<void>): Promise<void> {
    this.current ??= task().finally(() => {
      this.current = undefined
    })
    return this.current
  }

  /** Waits for the current task to resolve or reject. */
  async waitUntilSettled(): Promise<void> {
    await this.current?.catch(() => {})
  }
}
