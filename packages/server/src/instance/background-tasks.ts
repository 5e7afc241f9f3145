import { setTimeout as delay } from 'node:timers/promises'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Service } from '../compose/service.ts'
import type { Settings } from '../config/settings.ts'
import type { Log } from '../logging/log.ts'

const HOUR_MS = 3_600_000
export const DAY_SECONDS = 86_400

interface BackgroundTasks {
  /** Runs `backgroundTask` now, and again `intervalMs` after each run ends. Failures are logged. */
  scheduleTask(
    name: string,
    intervalMs: number,
    backgroundTask: (signal: AbortSignal) => Promise<unknown>,
  ): void
  stop(): Promise<void>
}

/** Starts the periodic tasks. They are idempotent, so every instance may run them. */
export function startBackgroundTasks(
  { links, blocklist, emitEvent }: Service,
  settings: Settings,
  log: Log,
): BackgroundTasks {
  const abortController = new AbortController()
  const { signal } = abortController
  const taskLoops: Promise<void>[] = []

  const scheduleTask: BackgroundTasks['scheduleTask'] = (name, intervalMs, backgroundTask) => {
    async function runLoop(): Promise<void> {
      while (!signal.aborted) {
        await backgroundTask(signal).catch((error: unknown) =>
          log.warn({ cause: getRootMessage(error) }, `${name} failed.`),
        )
        await delay(intervalMs, undefined, { signal }).catch(() => {})
      }
    }
    taskLoops.push(runLoop())
  }

  const { sweepAfterDays, statsDays } = settings
  scheduleTask('The click rollup', 5_000, () => links.maintainStats())
  if (statsDays !== undefined) {
    scheduleTask('Deleting old statistics', HOUR_MS, () =>
      links.maintainStats({ keepDays: statsDays }),
    )
  }
  if (sweepAfterDays !== undefined) {
    scheduleTask('The sweep', HOUR_MS, async () => {
      const swept = await links.sweep({ graceSeconds: sweepAfterDays * DAY_SECONDS, signal })
      if (swept > 0) log.info({ swept }, 'Deleted expired links.')
    })
  }
  if (blocklist) {
    scheduleTask('Reloading the blocklist', 500, async () => {
      const domains = await blocklist.reload(emitEvent)
      if (domains) links.setBlocklist(domains)
    })
  }

  return {
    scheduleTask,
    async stop() {
      abortController.abort()
      await Promise.all(taskLoops)
    },
  }
}
