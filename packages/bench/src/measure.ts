import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { withCleanup } from './cleanup.ts'
import type { Comparison } from './run.ts'
import type { RunningContender, Scenario } from './scenario.ts'
import { type Measurement, summarizeMeasurement } from './summarize.ts'

interface MeasureOptions {
  onStep(text: string): void
  /** Aborts the scenario after the current round. */
  signal: AbortSignal
}

/** The built-in adapters have timeouts, but a call to a custom adapter may never settle. */
const CUSTOM_STEP_TIMEOUT_SECONDS = 120

function withStepTimeout({ contender }: Measurement, step: Promise<unknown>): Promise<unknown> {
  if (!contender.isCustom) return step
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      reject,
      CUSTOM_STEP_TIMEOUT_SECONDS * 1_000,
      new Error(`Timed out after ${CUSTOM_STEP_TIMEOUT_SECONDS} s`),
    )
    step.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** Contenders alternate in each round, so that a slow period on the machine affects them all. */
export function measureScenario(scenario: Scenario, options: MeasureOptions): Promise<Comparison> {
  const { name, title, schedule, judgedBy = 'rate' } = scenario
  const measurements: Measurement[] = scenario.contenders.map((contender) => ({
    contender,
    warmUp: [],
    rounds: [],
    problems: [],
  }))
  const running = new Map<Measurement, RunningContender>()

  /** Runs `action` for each contender in order. One that throws is excluded from later steps. */
  async function runStep(
    step: string,
    action: (measurement: Measurement) => Promise<unknown>,
  ): Promise<void> {
    for (const measurement of measurements.filter(({ problems }) => problems.length === 0)) {
      options.onStep(`${step}, ${measurement.contender.name}`)
      await withStepTimeout(measurement, action(measurement)).catch((error: unknown) =>
        measurement.problems.push(getRootMessage(error)),
      )
      options.signal.throwIfAborted()
    }
  }
  const getRunning = (measurement: Measurement): RunningContender =>
    running.get(measurement) as RunningContender

  return withCleanup(async (defer) => {
    await runStep('starting', async (measurement) =>
      running.set(measurement, await measurement.contender.start(defer)),
    )
    if (schedule.warmUpSeconds > 0) {
      await runStep('warming up', async (measurement) =>
        measurement.warmUp.push(await getRunning(measurement).runRound(schedule.warmUpSeconds)),
      )
    }
    for (let round = 1; round <= schedule.roundCount; round++) {
      await runStep(`round ${round} of ${schedule.roundCount}`, async (measurement) =>
        measurement.rounds.push(await getRunning(measurement).runRound(schedule.roundSeconds)),
      )
    }
    await runStep('checking', async (measurement) => {
      const problems = await getRunning(measurement).verifyState?.()
      measurement.problems.push(...(problems ?? []))
    })
    const baseline = measurements[0]?.rounds ?? []
    return {
      name,
      title,
      judgedBy,
      results: measurements.map((measurement) => summarizeMeasurement(measurement, baseline)),
    }
  })
}
