import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { type Backend, openEnvironment } from './environment/environment.ts'
import { createUsers, type RaceContext } from './race/context.ts'
import { Gates } from './race/gates.ts'
import { type Step, Trace } from './race/trace.ts'
import type { Trap, Variant, Verdict } from './trap.ts'

interface RunOptions {
  users: number
  /** Disables the gates, and runs each variant `FREE_RUN_COUNT` times. */
  free: boolean
}

export interface Outcome extends Verdict {
  variant: Variant<unknown>
  /** The trace steps of the verdict's `participants`. */
  steps: Step[]
  /** The race threw an error, so the outcome is no evidence about the design. */
  crashed?: boolean
}

export interface TrapResult {
  trap: Trap<unknown>
  backend: string
  outcomes: Outcome[]
  skipped?: string
}

export const FREE_RUN_COUNT = 10

/** `backend` is undefined for a target, which uses its own databases. */
async function runOnce(
  trap: Trap<unknown>,
  variant: Variant<unknown>,
  backend: Backend | undefined,
  options: RunOptions,
): Promise<Outcome> {
  const trace = new Trace()
  const baseContext = {
    users: createUsers(options.users),
    gates: new Gates(options.free),
    trace,
    clock: { now: Date.now() },
  }
  const env = backend && (await openEnvironment(backend, baseContext))
  try {
    const startServer = await variant.build(env as NonNullable<typeof env>)
    const context: RaceContext<unknown> = { ...baseContext, startServer: async () => startServer() }
    const verdict = await trap.runRace(context)
    return {
      ...verdict,
      variant,
      steps: trace.steps.filter(({ user }) => verdict.participants.includes(user)),
    }
  } catch (error) {
    return {
      invariantHeld: false,
      crashed: true,
      summary: `The race could not be run: ${getRootMessage(error)}`,
      participants: [],
      steps: [],
      variant,
    }
  } finally {
    trace.close()
    await env?.close()
  }
}

export async function runVariant(
  trap: Trap<unknown>,
  variant: Variant<unknown>,
  backend: Backend | undefined,
  options: RunOptions,
): Promise<Outcome> {
  const run = (): Promise<Outcome> => runOnce(trap, variant, backend, options)
  if (!options.free || trap.ungated) return run()
  const outcomes: Outcome[] = []
  while (outcomes.length < FREE_RUN_COUNT) outcomes.push(await run())
  const failedOutcomes = outcomes.filter((outcome) => !outcome.invariantHeld)
  const representative =
    failedOutcomes.find((outcome) => outcome.crashed) ??
    failedOutcomes[0] ??
    (outcomes[0] as Outcome)
  return {
    ...representative,
    summary: `Broke in ${failedOutcomes.length} of ${FREE_RUN_COUNT} runs without gates. In one of the runs: ${representative.summary}`,
  }
}

/** A fix must always hold. A naive design must break, unless `free` disables the gates. */
export function isUnexpected({ variant, invariantHeld, crashed }: Outcome, free: boolean): boolean {
  if (crashed) return true
  return variant.kind === 'fixed' ? !invariantHeld : invariantHeld && !free
}
