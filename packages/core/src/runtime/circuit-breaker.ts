import { ConsecutiveBreaker, circuitBreaker, handleAll } from 'cockatiel'
import type { Clock } from './clock.ts'
import { toUnavailableError } from './errors.ts'
import { callWithTimeout } from './timeout.ts'

interface CircuitBreakerOptions {
  clock: Clock
  timeoutMs: number
  /** Names the back end in a timeout's message. */
  subject: string
  /** Called at the first failure after a success. */
  onDown(cause: unknown): void
  onUp(): void
}

export type CircuitBreaker = <T>(call: () => Promise<T>) => Promise<T>

const ADDITIONAL_FAILURES_TO_OPEN = 2
const OPEN_MS = 1_000

/**
 * Guards an optional back end. Each call has a timeout of `timeoutMs`. After three consecutive
 * failures the circuit opens: calls fail immediately, except for one trial call per second.
 */
export function createCircuitBreaker({
  clock,
  timeoutMs,
  subject,
  onDown,
  onUp,
}: CircuitBreakerOptions): CircuitBreaker {
  const policy = circuitBreaker(handleAll, {
    halfOpenAfter: OPEN_MS,
    breaker: new ConsecutiveBreaker(ADDITIONAL_FAILURES_TO_OPEN),
  })
  let isDown = false
  return async (call) => {
    const callBackEnd = (): ReturnType<typeof call> =>
      callWithTimeout(clock, timeoutMs, subject, call)
    try {
      // A healthy back end is called directly, which keeps the policy off the hot path.
      const result = await (isDown ? policy.execute(callBackEnd) : callBackEnd())
      if (isDown) onUp()
      isDown = false
      return result
    } catch (error) {
      if (!isDown) onDown(error)
      isDown = true
      throw toUnavailableError(error)
    }
  }
}
