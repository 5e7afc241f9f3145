import { setTimeout as delay } from 'node:timers/promises'
import type { Fleet } from '../fleet/fleet.ts'
import type { Recorder } from '../history/recorder.ts'
import type { PlannedFault } from './schedule.ts'

/** Resolves once the target process is running again. */
export async function injectFault(
  { action, target, delayMs, durationMs }: PlannedFault,
  fleet: Fleet,
  recorder: Recorder,
): Promise<void> {
  const targetProcess = fleet[target]
  await delay(delayMs)
  const start = recorder.now()
  try {
    if (action === 'kill') {
      await targetProcess.kill()
      await delay(durationMs)
      await targetProcess.start()
    } else {
      targetProcess.signal('SIGSTOP')
      await delay(durationMs)
      targetProcess.signal('SIGCONT')
    }
  } finally {
    recorder.add({ type: 'fault', action, target, start, end: recorder.now() })
  }
}
