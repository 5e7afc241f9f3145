import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { Bench } from 'tinybench'
import { LatencyHistogram, type Sample } from '../sample.ts'
import type { RunningContender } from '../scenario.ts'

/** A call to measure, and a check of its output. `index` counts calls across all rounds. */
export interface Operation<Output> {
  call(index: number): Promise<Output> | Output
  isCorrect(output: Output, index: number): boolean
}

/** Long enough that the gap between two tinybench tasks is negligible. */
const TASK_SECONDS = 0.015
const MIN_CALLS_PER_CALLER = 4
/**
 * Reading the clock costs as much as the fastest operations, so only a sample of calls is timed.
 */
const TIMED_CALLS_PER_SECOND = 20_000

/** Creates a round in which `callerCount` concurrent callers each make sequential calls. */
export function createInProcessRound<Output>(
  callerCount: number,
  operation: Operation<Output>,
): RunningContender['runRound'] {
  const { call, isCorrect } = operation
  let nextIndex = 0
  let perSecond = 0

  return async (seconds): Promise<Sample> => {
    const firstIndex = nextIndex
    const latencies = new LatencyHistogram()
    let wrongCount = 0

    async function runCaller(endIndex: number, stride: number): Promise<void> {
      while (nextIndex < endIndex) {
        const index = nextIndex++
        const startedAt = index % stride === 0 ? performance.now() : 0
        const output = await call(index)
        if (startedAt > 0) latencies.record(performance.now() - startedAt)
        if (!isCorrect(output, index)) wrongCount++
      }
    }

    async function runTask(): Promise<void> {
      const callCount = Math.max(
        callerCount * MIN_CALLS_PER_CALLER,
        Math.ceil(perSecond * TASK_SECONDS),
      )
      const endIndex = nextIndex + callCount
      // Odd, so that the timed calls cover all positions in a batch, and both even and odd keys.
      const stride = Math.floor(perSecond / TIMED_CALLS_PER_SECOND) | 1
      const startedAt = performance.now()
      await Promise.all(Array.from({ length: callerCount }, () => runCaller(endIndex, stride)))
      perSecond = callCount / ((performance.now() - startedAt) / 1_000)
      // Calls that never yield would starve the timers and I/O callbacks of background work.
      await yieldToEventLoop()
    }

    const bench = new Bench({ time: seconds * 1_000, iterations: 1, warmup: false, throws: true })
    const [completedTask] = await bench.add('calls', runTask, { async: true }).run()
    if (completedTask?.result.state !== 'completed') {
      throw new Error(`The tinybench task ended in state "${completedTask?.result.state}".`)
    }
    return {
      operations: nextIndex - firstIndex,
      seconds: completedTask.result.totalTime / 1_000,
      wrong: wrongCount,
      latencies,
    }
  }
}

/** Runs `step` once, and returns its result with `operations` and its duration in `seconds`. */
export async function timeStep<Outcome extends object>(
  operations: number,
  step: () => Promise<Outcome>,
): Promise<Outcome & Pick<Sample, 'operations' | 'seconds'>> {
  const startedAt = performance.now()
  const outcome = await step()
  return { ...outcome, operations, seconds: (performance.now() - startedAt) / 1_000 }
}
