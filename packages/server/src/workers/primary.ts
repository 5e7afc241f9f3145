import { setTimeout as delay } from 'node:timers/promises'
import type { HotLink } from '@surehop/core'
import { systemClock } from '@surehop/core/runtime/clock.ts'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { callWithTimeout } from '@surehop/core/runtime/timeout.ts'
import type { RunningServer } from '../instance/server-instance.ts'
import type { Log } from '../logging/log.ts'
import { ClusterMetrics, REPORT_TIMEOUT_MS } from './cluster-metrics.ts'
import { forkWorker, type Worker } from './fork.ts'
import { mergeHotLinks } from './hot-links.ts'

const RESTART_DELAY_MS = 1_000

/**
 * Runs `workerCount` instances on `port`, and replaces any that exits or hangs. They share only the
 * store, like instances on different hosts, so the same guarantees apply. If `stopSignal` resolves
 * before all have started, it stops them and resolves to undefined.
 */
export async function serveWithWorkers(
  workerCount: number,
  port: number,
  log: Log,
  stopSignal: Promise<unknown>,
): Promise<RunningServer | undefined> {
  const workers = new Set<Worker>()
  const servingWorkers = new Set<Worker>()
  const clusterMetrics = new ClusterMetrics<Worker>((worker, includeShared) =>
    worker.rpc.call('collectMetrics', includeShared),
  )
  const abortController = new AbortController()
  let hasStopSignal = false

  /** Omits a worker that does not respond within `REPORT_TIMEOUT_MS`. */
  async function getHotLinks(): Promise<HotLink[]> {
    const requests = [...servingWorkers].map(({ rpc }) =>
      callWithTimeout(systemClock, REPORT_TIMEOUT_MS, 'a worker', () =>
        rpc.call('getHotLinks'),
      ).catch(() => []),
    )
    return mergeHotLinks(await Promise.all(requests))
  }

  async function startWorker(): Promise<Worker> {
    abortController.signal.throwIfAborted()
    const worker = forkWorker(port, {
      scrape: () => clusterMetrics.scrape([...servingWorkers]),
      getHotLinks,
    })
    workers.add(worker)
    void worker.exited.then((reason) => {
      workers.delete(worker)
      if (reason === 'SIGINT' || reason === 'SIGTERM') hasStopSignal = true
    })
    await worker.started
    servingWorkers.add(worker)
    void worker.exited.then((reason) => {
      servingWorkers.delete(worker)
      if (!abortController.signal.aborted) return replaceWorker(reason)
    })
    return worker
  }

  async function replaceWorker(reason: string): Promise<void> {
    const level = reason === 'stopped' ? 'info' : 'error'
    log[level]({ reason }, 'A worker has ended, and will be replaced.')
    while (!abortController.signal.aborted) {
      try {
        await startWorker()
        return log.info('A worker has started as a replacement.')
      } catch (error) {
        if (abortController.signal.aborted) return
        log.error(
          { cause: getRootMessage(error) },
          'A worker could not start, and will be tried again.',
        )
        await delay(RESTART_DELAY_MS, undefined, abortController).catch(() => {})
      }
    }
  }

  async function startWorkers(): Promise<RunningServer> {
    // Start one worker first, so that a configuration error is reported only once.
    const firstWorker = await startWorker()
    await Promise.all(Array.from({ length: workerCount - 1 }, startWorker))
    const createFirstAdminKey = (): Promise<string | undefined> =>
      firstWorker.rpc.call('createFirstAdminKey')
    return { ...(await firstWorker.started), createFirstAdminKey, stop }
  }

  async function stop(): Promise<void> {
    abortController.abort()
    const stopPromises = [...workers].map((worker) => worker.stop())
    await Promise.allSettled(stopPromises)
    await Promise.all(stopPromises)
  }

  const interrupted = stopSignal.then(() => {
    hasStopSignal = true
    throw new Error('The start was interrupted.')
  })
  try {
    return await Promise.race([startWorkers(), interrupted])
  } catch (error) {
    // Workers that have already started may have clicks to flush.
    await stop()
    // Ctrl-C kills a worker that has no signal handler yet, possibly before our own handler runs.
    if (hasStopSignal) return undefined
    throw error
  }
}
