import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import type { NodeProcess } from '@surehop/testing/processes'
import { type FaultTarget, isInstance, type Outage } from '../history/entries.ts'
import type { Recorder } from '../history/recorder.ts'
import { retryUntilTruthy } from '../retry.ts'

const OUTAGE_EVENTS: [event: string, of: Outage['of']][] = [
  ['"store-unreachable"', 'postgres'],
  ['"limiter-outage"', 'redis'],
]
const STDERR_TAIL_LENGTH = 2_000

/** An instance or the worker, across restarts of its process. */
export class FleetMember<Process extends NodeProcess = NodeProcess> {
  readonly name: FaultTarget
  /** Undefined from the start of a stop or kill until the replacement process is ready. */
  running: Process | undefined
  frozen = false
  readonly #launch: () => Promise<Process>
  readonly #recorder: Recorder

  constructor(name: FaultTarget, launch: () => Promise<Process>, recorder: Recorder) {
    this.name = name
    this.#launch = launch
    this.#recorder = recorder
  }

  /** Retries like a process supervisor, because startup fails while Postgres is down. */
  async start(): Promise<void> {
    const started = await retryUntilTruthy(`${this.name} to start`, this.#launch)
    this.running = started
    const log = createInterface(started.child.stderr as Readable)
    log.on('line', (line) => this.#recordOutage(line))
    started.child.on('close', (code, signal) => {
      if (this.running !== started) return
      this.running = undefined
      this.#recordAbnormalExit(started, `exited unexpectedly with ${signal ?? code}`)
    })
  }

  signal(signal: NodeJS.Signals): void {
    this.frozen = signal === 'SIGSTOP'
    this.running?.child.kill(signal)
  }

  async kill(): Promise<void> {
    await this.#detachProcess()?.stop('SIGKILL')
  }

  /** Stops the process gracefully, which flushes its buffered clicks. */
  async stop(): Promise<void> {
    const stopping = this.#detachProcess()
    if (!stopping) return
    const exited = stopping.stop()
    const { child } = stopping
    await retryUntilTruthy(
      `${this.name} to stop`,
      async () => (child.exitCode ?? child.signalCode) !== null,
    )
    const code = await exited
    if (code !== 0) this.#recordAbnormalExit(stopping, `exited with code ${code} after SIGTERM`)
  }

  #detachProcess(): Process | undefined {
    const released = this.running
    this.running = undefined
    return released
  }

  #recordOutage(line: string): void {
    const of = OUTAGE_EVENTS.find(([event]) => line.includes(event))?.[1]
    if (!of || !isInstance(this.name)) return
    this.#recorder.add({ type: 'outage', instance: this.name, of, at: this.#recorder.now() })
  }

  #recordAbnormalExit(exited: Process, description: string): void {
    this.#recorder.recordError(
      `${this.name} ${description}:\n${exited.stderr().slice(-STDERR_TAIL_LENGTH)}`,
    )
  }
}
