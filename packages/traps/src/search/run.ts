import { memoryCache, memoryStore } from '@surehop/adapters/memory'
import type { Gate } from '../gate.ts'
import type { SearchCase } from './cases.ts'
import { type Backends, GatedConnection } from './connection.ts'
import type { Service, ServiceFactory } from './design.ts'
import type { History, Observation } from './history.ts'
import { describeStart, type InstanceName, type Operation, performOperation } from './operations.ts'
import { VirtualTime } from './virtual-time.ts'

/** One possible next step of a schedule. */
type Move = () => void

interface Instance {
  connection: GatedConnection
  service: Service
}

/** These run after the race, to detect stale entries that it left in a cache. */
const FINAL_VISITS: Operation[] = [
  { user: 'Yan', instance: 'A', kind: 'resolve' },
  { user: 'Zoe', instance: 'B', kind: 'resolve' },
]

/** Lets all pending promises run until they reach a gate. */
function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve))
}

/** Runs one case on two new instances, which are paused between moves. */
export class ScheduleRun {
  /** A description of each step so far. */
  readonly steps: string[] = []
  readonly #case: SearchCase
  readonly #time = new VirtualTime()
  readonly #backends: Backends
  readonly #instances: Record<InstanceName, Instance>
  readonly #observations = new Map<Operation, Observation>()
  readonly #pausedCalls = new Set<Move>()
  #gatesOpen = true
  #pausesLeft: number

  private constructor(design: ServiceFactory, testCase: SearchCase) {
    this.#case = testCase
    this.#pausesLeft = testCase.maxPauses
    const writes = { store: [], cache: [] }
    this.#backends = { store: memoryStore(), cache: memoryCache(), writes }
    this.#instances = { A: this.#openInstance('A', design), B: this.#openInstance('B', design) }
  }

  static async start(design: ServiceFactory, testCase: SearchCase): Promise<ScheduleRun> {
    const run = new ScheduleRun(design, testCase)
    await run.#runSequentially(testCase.setupOperations)
    run.#gatesOpen = false
    return run
  }

  /** Empty if the race is finished or deadlocked. The same prefix always gives the same list. */
  listMoves(): Move[] {
    const moves = [...this.#pausedCalls]
    for (const operation of this.#case.raceOperations) {
      if (this.#mayBegin(operation)) moves.push(() => this.#beginOperation(operation))
    }
    const mayPause = this.#pausesLeft > 0 && moves.length > 0
    if (this.#time.hasPendingTimers || mayPause) moves.push(() => this.#advanceTime())
    return moves
  }

  applyMove(index: number): Promise<void> {
    const move = this.listMoves()[index]
    if (!move) {
      throw new Error(`Move ${index} does not exist on replay: the design is not deterministic.`)
    }
    move()
    return yieldToEventLoop()
  }

  /**
   * Two runs with equal states have the same futures and get the same verdicts. An instance is
   * determined by its inputs and their times, a back end by its writes, and a verdict by `order`.
   */
  serializeState(): string {
    const { A, B } = this.#instances
    const { store, cache } = this.#backends.writes
    const order = this.#case.raceOperations.map((operation) => {
      const after = this.#observations.get(operation)?.predecessors
      return this.#case.raceOperations.map((other) =>
        after?.some((predecessor) => predecessor.operation === other) ? 1 : 0,
      )
    })
    const time = [this.#time.elapsedMs, this.#pausesLeft]
    return [A.connection.state, B.connection.state, store, cache, time, order].join('|')
  }

  get history(): History {
    return [...this.#observations.values()]
  }

  async visitBothInstances(): Promise<void> {
    this.#gatesOpen = true
    await this.#runSequentially(FINAL_VISITS)
  }

  #openInstance(name: InstanceName, design: ServiceFactory): Instance {
    const { clock } = this.#time
    const connection = new GatedConnection(name, this.#backends, this.#gate, clock)
    const { store, cache } = connection
    const { useSharedCache = false } = this.#case
    return { connection, service: design({ store, cache, clock, useSharedCache }) }
  }

  readonly #gate: Gate = (step) => {
    if (this.#gatesOpen) return Promise.resolve()
    return new Promise((release) => {
      const move = (): void => {
        this.#pausedCalls.delete(move)
        this.steps.push(step)
        release()
      }
      this.#pausedCalls.add(move)
    })
  }

  async #runSequentially(operations: readonly Operation[]): Promise<void> {
    for (const operation of operations) {
      this.#beginOperation(operation)
      await yieldToEventLoop()
    }
  }

  /** A user does one thing at a time, in the order of the case. */
  #mayBegin(operation: Operation): boolean {
    if (this.#observations.has(operation)) return false
    const current = this.#case.raceOperations.find(
      (other) =>
        other.user === operation.user && this.#observations.get(other)?.result === undefined,
    )
    return current === operation
  }

  #beginOperation(operation: Operation): void {
    const predecessors = this.history.filter(({ result }) => result !== undefined)
    const observation: Observation = { operation, predecessors, result: undefined }
    const { connection, service } = this.#instances[operation.instance]
    this.#observations.set(operation, observation)
    this.steps.push(describeStart(operation))
    connection.recordInput(operation.user)
    const start = (): Promise<string> => performOperation(service, operation)
    const pending = operation.kind === 'resolve' ? start() : connection.withAtomicPoll(start)
    void pending.then((result) => {
      observation.result = result
      this.steps.push(`${operation.user}'s ${operation.kind} returns ${result}`)
    })
  }

  #advanceTime(): void {
    if (!this.#time.hasPendingTimers) this.#pausesLeft--
    this.steps.push(`${this.#time.advance()} ms pass`)
  }
}
