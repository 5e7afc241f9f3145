import type { Scenario } from './scenarios.ts'

/** No scenario starts while this many are in flight. */
const MAX_IN_FLIGHT = 600

/**
 * Starts each scenario at its rate without waiting for earlier ones (open loop), so that a frozen
 * process blocks only its own callers. The returned function stops the load and waits for the
 * scenarios in flight.
 */
export function startLoad(
  scenarios: Scenario[],
  onError: (error: unknown) => void,
): () => Promise<void> {
  const inFlight = new Set<Promise<unknown>>()

  function startScenario({ run }: Scenario): void {
    if (inFlight.size >= MAX_IN_FLIGHT) return
    const execution: Promise<unknown> = run()
      .catch(onError)
      .finally(() => inFlight.delete(execution))
    inFlight.add(execution)
  }

  const timers = scenarios.map((scenario) =>
    setInterval(startScenario, 1_000 / scenario.perSecond, scenario),
  )
  return async () => {
    for (const timer of timers) clearInterval(timer)
    await Promise.all(inFlight)
  }
}
