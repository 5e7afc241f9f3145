import { setTimeout as delay } from 'node:timers/promises'

/** The timeout for any recovery. It is long, so that a busy machine causes no false failure. */
const TIMEOUT_MS = 45_000
const RETRY_INTERVAL_MS = 200

/**
 * Retries `attempt` until its result is truthy. `description` names that result in the timeout
 * error.
 */
export async function retryUntilTruthy<Result>(
  description: string,
  attempt: () => Promise<Result | undefined | false>,
): Promise<Result> {
  const deadline = performance.now() + TIMEOUT_MS
  let reason = ''
  while (performance.now() < deadline) {
    try {
      const result = await attempt()
      if (result) return result
    } catch (error) {
      reason = ` ${Object(error).message}`
    }
    await delay(RETRY_INTERVAL_MS)
  }
  throw new Error(`Timed out after ${TIMEOUT_MS} ms waiting for ${description}.${reason}`)
}
