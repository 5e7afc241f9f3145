import type { Clock } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import { sleepUntilWoken } from '../runtime/sleep-until-woken.ts'
import type { JobHandler, QueueWorker } from './queue-worker.ts'
import type { Subscribers } from './subscribers.ts'

const SUBSCRIBER_POLL_INTERVAL_MS = 500
const MIN_ERROR_INTERVAL_MS = 10_000

type Task = (signal: AbortSignal) => Promise<void>

/** Runs a notifier's background tasks. It starts them once polling finds the first subscriber. */
export class TaskRunner {
  readonly #subscribers: Subscribers
  readonly #clock: Clock
  readonly #emit: EventListener
  readonly #tasks: Task[] = []
  /**
   * One controller per task, because Node warns of a leak when a signal has more than ten
   * listeners.
   */
  readonly #abortControllers = new Set<AbortController>()
  readonly #running: Promise<void>[] = []
  #state: 'new' | 'waiting' | 'working' | 'stopped' = 'new'
  #lastErrorAt = -Infinity

  constructor(subscribers: Subscribers, clock: Clock, emit: EventListener) {
    this.#subscribers = subscribers
    this.#clock = clock
    this.#emit = emit
  }

  addQueueWorker(worker: QueueWorker, concurrency: number, handleJob: JobHandler): void {
    this.#add((signal) => worker.run(concurrency, handleJob, signal, this.reportError))
  }

  /** Repeats `task`, with a delay of `intervalMs` after each run. */
  addRepeatingTask(intervalMs: number, task: (signal: AbortSignal) => Promise<unknown>): void {
    this.#add(async (signal) => {
      while (!signal.aborted) {
        await task(signal).catch(this.reportError)
        await sleepUntilWoken(this.#clock, intervalMs, signal)
      }
    })
  }

  start(): void {
    if (this.#state !== 'new') return
    this.#state = 'waiting'
    this.#run(async (signal) => {
      while (!signal.aborted && !(await this.#subscribers.hasAny().catch(() => false))) {
        await sleepUntilWoken(this.#clock, SUBSCRIBER_POLL_INTERVAL_MS, signal)
      }
      if (signal.aborted) return
      this.#state = 'working'
      for (const task of this.#tasks) this.#run(task)
    })
  }

  async stop(): Promise<void> {
    this.#state = 'stopped'
    for (const controller of this.#abortControllers) controller.abort()
    await Promise.all(this.#running)
  }

  readonly reportError = (cause: unknown): void => {
    if (this.#clock.monotonic() - this.#lastErrorAt < MIN_ERROR_INTERVAL_MS) return
    this.#lastErrorAt = this.#clock.monotonic()
    this.#emit({
      type: 'notifications-delayed',
      level: 'warn',
      message: 'Notifications are delayed by an error, and will be retried.',
      cause,
    })
  }

  #add(task: Task): void {
    this.#tasks.push(task)
    if (this.#state === 'working') this.#run(task)
  }

  #run(task: Task): void {
    const controller = new AbortController()
    this.#abortControllers.add(controller)
    this.#running.push(task(controller.signal))
  }
}
